import type { Query } from '@/lib/features/workbench/query';
import { liftSecrets } from '@/lib/features/workbench/secrets';
import type { Host } from '@/lib/session/host/host';
import { updateHostVariables } from '../storage/hostVariables';

/** Stores a query's secrets as the host's secret variables, and gives the query that only names them. */
export async function keepSecretsOf(host: Host, query: Query): Promise<Query> {
  let kept = query;
  await updateHostVariables(host, (known) => {
    const [lifted, variables] = liftSecrets(query, known);
    kept = lifted;
    return variables.length > known.length ? variables : known;
  });
  return kept;
}
