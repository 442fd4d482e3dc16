import { CONVENTION_NAMES } from '@/lib/features/transfer/import/conventions';
import { describeValue, differencesIn } from '@/lib/features/transfer/import/describe';
import type { ConventionQuestion, DryRun, RefusedRow } from '@/lib/features/transfer/import/findings';
import type { Row } from '@/lib/operations/rows';
import type { Task } from '@/lib/session/jobs/job';
import { localZone } from '@/lib/values/days';
import { keyTextOf } from '@/lib/values/reference';
import { maskSecretsIn } from '@/lib/values/secrets/inValues';
import { MASK } from '@/lib/values/secrets/redact';

/** Each difference and each reason, by row and column, in the order of the file. */
export function* describeRows({ tasks, refused }: DryRun): Generator<string> {
  const numberOf = (entry: Task | RefusedRow): number => ('row' in entry ? entry.row : entry).number;
  for (const entry of [...tasks, ...refused].sort((a, b) => numberOf(a) - numberOf(b))) {
    if ('row' in entry) {
      yield `row ${entry.row.number}: refused`;
      for (const { column, message } of entry.reasons) yield `  ${column ? `${column}: ` : ''}${message}`;
    } else {
      yield `row ${entry.number}: ${entry.kind}${entry.key ? ` ${keyTextOf({ key: entry.key, label: null })}` : ''}`;
      yield* describeDifferences(entry);
    }
  }
}

export function describeQuestion({ topic, row, column, text, readings }: ConventionQuestion): string {
  if (topic === 'zone')
    return `${text} in row ${row}, column “${column}”, names no time zone, and the field needs one. Add --zone ${localZone()}, or whichever zone the file’s times are in.`;
  const choices = readings.map(
    ({ convention, meaning }) => `--${topic} ${convention} for ${meaning} (${CONVENTION_NAMES[convention]})`,
  );
  return `${text} in row ${row}, column “${column}”, is ambiguous, and the rest of the column does not settle it. Add ${choices.join(' or ')}.`;
}

export function describeDifferences({ before, after }: Pick<Task, 'before' | 'after'>): string[] {
  // A dry run often ends up in a log.
  const masked = (values: Row): Row => maskSecretsIn(values, [], () => MASK) as Row;
  return differencesIn({ before: masked(before), after: masked(after) }).map(
    ({ field, before: was, after: now }) =>
      `  ${field}: ${was === undefined ? '' : `${describeValue(was)} -> `}${describeValue(now)}`,
  );
}
