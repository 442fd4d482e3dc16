import type { Comparison } from '@/lib/features/transfer/copy/compareHosts';
import { STANDINGS } from '@/lib/features/transfer/copy/compareHosts';
import { grouped } from '@/lib/values/counted';
import { indexed } from '@/lib/values/indexed';
import { describeDifferences } from './describeDryRun';

/** Each record that is not the same on both hosts, and then the counts. */
export function* describeComparison({ collections }: Comparison): Generator<string> {
  for (const { pair, records } of collections) {
    for (const record of records) {
      const { standing, label, problem } = record;
      if (standing === 'same' || standing === 'referred to') continue;
      yield `${pair.from.collection.name}: ${standing}: ${label ?? 'a record'}`;
      yield* problem ? [`  ${problem}`] : describeDifferences(record);
    }
  }
  for (const { pair, records } of collections) {
    const groups = indexed(records, ({ standing }) => [standing]);
    const counts = STANDINGS.filter((standing) => groups.has(standing)).map(
      (standing) => `${grouped(groups.get(standing)?.length ?? 0)} ${standing}`,
    );
    yield `${pair.from.collection.name}: ${counts.join(', ') || 'no records'}.`;
  }
}
