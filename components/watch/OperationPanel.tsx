import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { IconButton } from '@/components/ui/Button';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { Notice } from '@/components/ui/Notice';
import { Placeholder } from '@/components/ui/Placeholder';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import type { OperationDetails, WatchedApi } from '@/lib/features/watch/operation';
import { answerOf } from '@/lib/features/watch/readMessage';
import type { Host } from '@/lib/session/host/host';
import { counted } from '@/lib/values/counted';
import { describeSize } from '@/lib/values/describeSize';
import { errorText } from '@/lib/values/errorText';
import { formatJson } from '@/lib/values/jsonText';
import { AnswerRecords } from './AnswerRecords';
import { hostFor } from './hostFor';
import { OperationActions } from './OperationActions';
import { describeTime, KindBadge, Outcome } from './OperationList';
import styles from './Watch.module.css';

const MAX_SHOWN = { errors: 20, events: 20 };

interface Props {
  id: string;
  hosts: Host[];
  connect: (api: WatchedApi) => Promise<string | undefined>;
  onClose: () => void;
}

export function OperationPanel({ id, onClose, ...props }: Props): ReactElement {
  const read = useQuery({
    queryKey: [KEYS.watchLog, 'operation', id],
    queryFn: () => call('watch.read', { id }),
    placeholderData: keepPreviousData,
    structuralSharing: true,
    gcTime: 0,
  });
  return (
    <aside className={styles.panel} aria-label="Operation">
      <header>
        <h2>{read.data?.name ?? 'Operation'}</h2>
        {read.data && <KindBadge operation={read.data} />}
        {read.data && <Outcome operation={read.data} />}
        <IconButton icon={X} label="Close the operation" onClick={onClose} />
      </header>
      <Loaded query={read} label="Opening…">
        {(operation) =>
          operation ? (
            <Details operation={operation} {...props} />
          ) : (
            <Placeholder text="It is no longer in the log." />
          )
        }
      </Loaded>
    </aside>
  );
}

function Details({
  operation,
  hosts,
  connect,
}: { operation: OperationDetails } & Pick<Props, 'hosts' | 'connect'>): ReactElement {
  const { document, variables, persisted, kind, omitted } = operation;
  const { texts, results } = useMemo(() => answerOf(operation), [operation]);
  const errors = results.flatMap((result) => result.errors ?? []);
  const host = hostFor(operation, hosts);
  return (
    <div className={styles.details}>
      <small>{factsOf(operation)}</small>
      <OperationActions operation={operation} host={host} connect={connect} />
      {errors.length > 0 && (
        <Notice tone="danger">
          {errors.slice(0, MAX_SHOWN.errors).map((error, index) => (
            <p key={index}>
              {errorText(error)} {error.path && <code>at {error.path.join('.')}</code>}
            </p>
          ))}
        </Notice>
      )}
      {host && <AnswerRecords host={host} results={results} />}
      <Part title="Text">
        {document === null ? (
          <>
            <p>The app sent only an id for it, so it cannot be edited.</p>
            <CodeBlock label="Id" text={formatJson(persisted ?? '')} />
          </>
        ) : (
          <CodeBlock label="Operation" text={document} />
        )}
      </Part>
      {variables !== '{}' && (
        <Part title="Variables">
          <CodeBlock label="Variables" text={formatJson(variables)} />
        </Part>
      )}
      <Part title={kind === 'subscription' ? 'Events, newest first' : 'Answer'}>
        {texts.slice(0, MAX_SHOWN.events).map((text, index) => (
          <CodeBlock
            key={index}
            label={texts.length > 1 ? `Event ${texts.length + omitted - index}` : 'Answer'}
            text={text}
          />
        ))}
        {texts.length === 0 && (
          <p>{omitted > 0 ? 'It was not kept. Run it in the workbench to see it.' : 'Nothing has come.'}</p>
        )}
        {texts.length > MAX_SHOWN.events && (
          <p>And {counted(texts.length + omitted - MAX_SHOWN.events, 'earlier one')}.</p>
        )}
      </Part>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function factsOf(operation: OperationDetails): string {
  const { transport, method, endpoint, batch, persisted, bytes } = operation;
  return [
    transport === 'WebSocket' ? `WebSocket to ${endpoint}` : `${method} ${endpoint} by ${transport}`,
    batch && `${batch.index + 1} of ${batch.size} in a batch`,
    persisted && 'persisted',
    describeTime(operation),
    describeSize(bytes),
  ]
    .filter(Boolean)
    .join(' · ');
}
