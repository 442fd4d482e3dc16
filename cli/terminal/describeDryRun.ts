import { CONVENTION_NAMES } from '@/lib/features/transfer/import/conventions';
import { describeValue, differencesIn } from '@/lib/features/transfer/import/describe';
import type { ConventionQuestion, DryRun } from '@/lib/features/transfer/import/findings';
import type { Row } from '@/lib/operations/rows';
import type { Task } from '@/lib/session/jobs/job';
import { keyTextOf } from '@/lib/values/reference';
import { maskSecretsIn } from '@/lib/values/secrets/inValues';
import { MASK } from '@/lib/values/secrets/redact';

/** Each difference and each reason, by row and column, in the order of the file. */
export function describeRows({ tasks, refused }: DryRun): string[] {
  const entries = [
    ...tasks.map((task) => ({ number: task.number, lines: describeTask(task) })),
    ...refused.map(({ row: { number }, reasons }) => ({
      number,
      lines: [
        `row ${number}: refused`,
        ...reasons.map(({ column, message }) => `  ${column ? `${column}: ` : ''}${message}`),
      ],
    })),
  ];
  return entries.sort((a, b) => a.number - b.number).map(({ lines }) => lines.join('\n'));
}

export function describeQuestion({ topic, row, column, text, readings }: ConventionQuestion): string {
  const choices = readings.map(
    ({ convention, meaning }) => `--${topic} ${convention} for ${meaning} (${CONVENTION_NAMES[convention]})`,
  );
  return `${text} in row ${row}, column “${column}”, is ambiguous, and the rest of the column does not settle it. Add ${choices.join(' or ')}.`;
}

function describeTask(task: Task): string[] {
  const { number, kind, key } = task;
  // A dry run often ends up in a log.
  const masked = (values: Row): Row => maskSecretsIn(values, [], () => MASK) as Row;
  return [
    `row ${number}: ${kind}${key ? ` ${keyTextOf({ key, label: null })}` : ''}`,
    ...differencesIn({ before: masked(task.before), after: masked(task.after) }).map(
      ({ field, before, after }) =>
        `  ${field}: ${before === undefined ? '' : `${describeValue(before)} -> `}${describeValue(after)}`,
    ),
  ];
}
