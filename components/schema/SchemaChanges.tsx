import { Check, GitCompare } from 'lucide-react';
import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { ReloadSchemaButton } from '@/components/hosts/ReloadSchemaButton';
import { useNow } from '@/components/state/useNow';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Placeholder } from '@/components/ui/Placeholder';
import { call } from '@/lib/extension/messaging/call';
import { SEVERITIES, type Severity } from '@/lib/features/schema/compareSchemas';
import type { SchemaHistory } from '@/lib/features/stored/specs/schemas';
import { describeAge } from '@/lib/values/describeAge';
import { BrokenWork } from './BrokenWork';
import { Capped } from './Capped';
import { CoordinateLink } from './links';
import styles from './Schema.module.css';

const TITLES: Record<Severity, string> = {
  breaking: 'Breaking',
  dangerous: 'May change behaviour',
  safe: 'Safe',
};

export function SchemaChanges({
  hostId,
  history,
}: {
  hostId: string;
  history: SchemaHistory | null;
}): ReactElement {
  const now = useNow();
  const toasts = useToasts();
  if (!history) {
    return (
      <Placeholder
        icon={GitCompare}
        title="No changes so far"
        text="Each time the schema is read, it is compared with the last."
      >
        <ReloadSchemaButton hostId={hostId}>Check now</ReloadSchemaButton>
      </Placeholder>
    );
  }

  const { since, foundAt, changes, isReviewed } = history;
  return (
    <>
      <header>
        <h2>What changed</h2>
        {isReviewed ? (
          <Badge tone="success">Reviewed</Badge>
        ) : (
          <Button
            size="small"
            icon={Check}
            onClick={() => call('schema.markReviewed', { hostId, foundAt }).catch(toasts.fail)}
          >
            Mark as reviewed
          </Button>
        )}
      </header>
      <p className={styles.description}>
        Found {describeAge(foundAt, now)}, against the schema as it was read {describeAge(since, now)}.
      </p>
      <BrokenWork hostId={hostId} foundAt={foundAt} />
      {SEVERITIES.map((severity) => (
        <Capped
          key={severity}
          title={TITLES[severity]}
          items={changes.filter((change) => change.severity === severity)}
          className={styles.changes}
        >
          {({ text, at }) => (
            <>
              <span data-severity={severity}>{text}</span>
              {at && <CoordinateLink to={at}>{at.replace(/\..*/, '')}</CoordinateLink>}
            </>
          )}
        </Capped>
      ))}
    </>
  );
}
