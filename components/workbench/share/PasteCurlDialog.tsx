import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useParameters } from '@/components/state/hashLocation';
import { useHosts } from '@/components/state/useHosts';
import { useOneAtATime } from '@/components/state/useOneAtATime';
import { Labelled } from '@/components/ui/Labelled';
import { Notice } from '@/components/ui/Notice';
import { TextArea } from '@/components/ui/TextInput';
import { call } from '@/lib/extension/messaging/call';
import { requestPermission } from '@/lib/extension/messaging/requestPermission';
import { withParameters } from '@/lib/features/navigation/routes';
import { type PastedRequest, readCurl } from '@/lib/features/workbench/readCurl';
import { type Host, type Marks, newHost, strictestMarks } from '@/lib/session/host/host';
import { messageOf } from '@/lib/values/failure';
import { FormDialog } from '../state/FormDialog';
import styles from '../state/Query.module.css';

export function PasteCurlDialog({
  command = '',
  onClose,
}: {
  command?: string;
  onClose: () => void;
}): ReactElement {
  const [, navigate] = useLocation();
  const [text, setText] = useState(command);
  const { pasted, problem } = useMemo(() => tryReading(text), [text]);
  const currentId = useParameters().get('host');
  const hosts = useHosts().data?.hosts ?? [];
  const matches = hosts.filter(({ endpoint }) => endpoint === pasted?.endpoint);
  // Another spelling of an address, such as `?op=Name` at its end, must not be a way around its marks.
  const origin = pasted && new URL(pasted.endpoint).origin;
  const marks = strictestMarks(hosts.filter(({ endpoint }) => new URL(endpoint).origin === origin));
  const host = matches.find(({ id }) => id === currentId) ?? matches[0];

  const once = useOneAtATime();
  const { mutateAsync, isPending, error } = useMutation({
    mutationFn: openTabs,
    onSuccess(route) {
      onClose();
      navigate(route);
    },
  });

  return (
    <FormDialog
      title="Paste a curl command"
      verb={pasted && !host ? 'Add the host and open' : 'Open in a tab'}
      wide
      canSubmit={Boolean(pasted) && !isPending}
      onSubmit={() =>
        pasted &&
        once(() =>
          mutateAsync({ pasted, host, marks, asked: requestPermission(pasted.endpoint) }).catch(() => {}),
        )
      }
      onClose={onClose}
    >
      <Labelled
        label="Command"
        hint="As a browser’s “Copy as cURL” writes it, for bash or cmd. Nothing is run."
        error={problem}
      >
        {(control) => (
          <TextArea
            {...control}
            className={styles.code}
            autoFocus
            rows={9}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Labelled>
      {pasted && (
        <Notice tone={pasted.notes.length > 0 ? 'warning' : 'info'}>
          <p>
            {host
              ? `It opens on ${host.name}. Any credentials in it become secret variables.`
              : `${pasted.endpoint} becomes a new host, with the command’s headers.`}
          </p>
          {host && pasted.secretParameters.length > 0 && (
            <p>The credentials in its address are left out, and the host’s own are used.</p>
          )}
          {!host && (marks.readOnly || marks.production) && (
            <p>It takes the Read-only and Production marks of the other hosts on that server.</p>
          )}
          {[...new Set(pasted.notes)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {error && <FailureNotice error={error} />}
    </FormDialog>
  );
}

function tryReading(text: string): { pasted?: PastedRequest; problem?: string } {
  try {
    return text.trim() === '' ? {} : { pasted: readCurl(text) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** Gives the route of the last tab. */
async function openTabs({
  pasted,
  host,
  marks,
  asked,
}: {
  pasted: PastedRequest;
  host: Host | undefined;
  marks: Marks;
  asked: Promise<unknown>;
}): Promise<string> {
  const { endpoint, secretParameters, headers, queries } = pasted;
  const { id: hostId } =
    host ?? (await call('hosts.save', { ...newHost(), ...marks, endpoint, secretParameters, headers }));
  // The tab works without a schema, and says so itself if none can be read.
  if (!host) asked.then(() => call('hosts.connect', { hostId })).catch(() => {});

  let tab: string | undefined;
  for (const { name, query } of queries) {
    tab = (
      await call('queryTabs.open', {
        hostId,
        name,
        operationName: name,
        query: { ...query, headers: host ? headers : [] },
      })
    ).id;
  }
  return withParameters('/query', { host: hostId, tab });
}
