import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useMemo, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { Choice } from '@/components/ui/Choice';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import type { Destination } from '@/lib/features/workbench/import/convert';
import { importFrom, readFiles, type Source, usualChoices } from '@/lib/features/workbench/import/readFiles';
import type { Host } from '@/lib/session/host/host';
import { signInProblem } from '@/lib/session/host/hostHeaders';
import { counted } from '@/lib/values/counted';

interface Props {
  source: Source;
  host: Destination & Pick<Host, 'id' | 'name'>;
  onClose: () => void;
}

export async function openImport(files: File[], host: Host): Promise<Omit<Props, 'onClose'>> {
  const variables = await call('queryVariables.list', { hostId: host.id });
  return { source: await readFiles(files), host: { ...host, variables } };
}

/** Shows what an import would add and what it would leave out, before anything is stored. */
export function ImportDialog({ source, host, onClose }: Props): ReactElement {
  const toasts = useToasts();
  const [choices, setChoices] = useState(() => usualChoices(source, host));
  const [takesSignIn, setTakesSignIn] = useState(false);
  const { library, variables, signIn, otherOrigins, notes } = useMemo(
    () => importFrom(source, host, choices),
    [source, host, choices],
  );
  const { environments } = source;
  const signInFault = signIn && signInProblem(signIn);
  const contents = [
    counted(library.operations.length, 'operation'),
    counted(library.folders.length, 'folder'),
    counted(variables.length, 'variable'),
  ];

  const adding = useMutation({
    async mutationFn() {
      if (signIn && takesSignIn && !signInFault) {
        const { host: stored } = await call('hosts.read', { hostId: host.id });
        await call('hosts.save', { ...stored, signIn });
      }
      await call('library.add', { hostId: host.id, ...library, variables });
    },
    onSuccess() {
      toasts.done(`Imported ${contents[library.operations.length > 0 ? 0 : 2]}`);
      onClose();
    },
  });

  const isEmpty = library.operations.length + variables.length === 0;
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={isEmpty || adding.isPending} onClick={() => adding.mutate()}>
        Import
      </Button>
    </>
  );
  return (
    <Dialog title={`Import into ${host.name}`} actions={actions} onClose={onClose}>
      <p role="status">
        This adds {contents[0]}, {contents[1]} and {contents[2]}. Nothing is run.
      </p>
      {environments.length > 0 && (
        <Choice
          label="Environment"
          hint="Its values become this host’s variables."
          options={[-1, ...environments.keys()]}
          labelOf={(index) => (index === -1 ? 'None' : environments[index]?.name || 'Untitled')}
          value={choices.environment}
          onChange={(environment) => setChoices({ ...choices, environment })}
        />
      )}
      {otherOrigins.length > 0 && (
        <Checkbox
          label="Take its credentials too"
          hint={`They were written for ${otherOrigins.join(' and ')}, and would go to ${new URL(host.endpoint).origin}.`}
          checked={choices.takesCredentials}
          onChange={(takesCredentials) => setChoices({ ...choices, takesCredentials })}
        />
      )}
      {signIn && (
        <Checkbox
          label="Use its OAuth 2 settings as the host’s sign-in"
          hint={signInFault ? `They are not whole. ${signInFault}` : `Tokens come from ${signIn.tokenUrl}.`}
          checked={takesSignIn && !signInFault}
          disabled={signInFault !== undefined}
          onChange={setTakesSignIn}
        />
      )}
      {notes.length > 0 && (
        <Notice tone="warning">
          <strong>Not everything can be carried over.</strong>
          <ul>
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      {adding.error && <FailureNotice error={adding.error} />}
    </Dialog>
  );
}
