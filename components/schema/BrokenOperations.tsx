import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { Notice } from '@/components/ui/Notice';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import { KEYS } from '@/lib/features/stored/keys';
import { Capped } from './Capped';
import styles from './Schema.module.css';

/** The saved operations that the change found at `foundAt` broke. One leaves the list when it is mended. */
export function BrokenOperations({ hostId, foundAt }: { hostId: string; foundAt: number }): ReactElement {
  const broken = useQuery({
    queryKey: [KEYS.stamp('queries', hostId), 'invalid', foundAt],
    queryFn: ({ signal }) => call('schema.invalidOperations', { hostId }, { signal }),
  });
  return (
    <Loaded query={broken} label="Checking the saved operations…">
      {(found) =>
        found.length === 0 ? (
          <Notice tone="success">These changes break no saved operation.</Notice>
        ) : (
          <Capped title="Saved operations that no longer validate" items={found} className={styles.rows}>
            {({ operation, problems }) => (
              <>
                <a href={`#${routes.query(hostId, operation.id)}`}>{operation.name}</a>
                {problems.map((problem) => (
                  <p key={problem} className={styles.description}>
                    {problem}
                  </p>
                ))}
              </>
            )}
          </Capped>
        )
      }
    </Loaded>
  );
}
