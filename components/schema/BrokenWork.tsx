import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import type { Broken } from '@/lib/features/schema/brokenWork';
import { KEYS } from '@/lib/features/stored/keys';
import { Capped } from './Capped';
import styles from './Schema.module.css';

/** The saved operations and pins that the change found at `foundAt` broke. One leaves the list when it is mended. */
export function BrokenWork({ hostId, foundAt }: { hostId: string; foundAt: number }): ReactElement {
  const broken = useQuery({
    queryKey: [KEYS.stamp('queries', hostId), 'invalid', foundAt],
    queryFn: ({ signal }) => call('schema.brokenWork', { hostId }, { signal }),
  });
  return (
    <Loaded query={broken} label="Checking the saved operations…">
      {({ operations, pins }) =>
        operations.length + pins.length === 0 ? (
          <Notice tone="success">These changes break no saved operation or pin.</Notice>
        ) : (
          <>
            <BrokenList title="Saved operations that no longer validate" items={operations} />
            <BrokenList title="Pins that can no longer be read" items={pins} />
          </>
        )
      }
    </Loaded>
  );
}

function BrokenList({ title, items }: { title: string; items: Broken[] }): ReactElement {
  return (
    <Capped title={title} items={items} className={styles.rows}>
      {({ name, route, problems }) => (
        <>
          <a href={`#${route}`}>{name}</a>
          {problems.map((problem) => (
            <p key={problem} className={styles.description}>
              {problem}
            </p>
          ))}
        </>
      )}
    </Capped>
  );
}
