import { isSameValue, type JsonObject, only } from '@/lib/values/json';
import { credentialsIn } from '@/lib/values/secrets/redact';
import { isPlainlyHarmless, scrubbed } from '../journal/scrub';
import type { JobBrief, Task, TaskOutcome } from './job';

export interface TaskSecrets {
  /** The fields that the model knows to be secret. Others are found by their names. */
  fields: string[];
  credentials: string[];
}

/** A task with no secret in it. It names the values that it has lost, so that it is never run without them. */
export function storableTask(task: Task, secrets: TaskSecrets): Task {
  if (
    isHarmless([task.key, task.variant, task.before, task.after, task.cells, { label: task.label }], secrets)
  )
    return task;
  const { key, variant, label, withheld } = scrubbed(
    { ...task, before: null },
    secrets.fields,
    secrets.credentials,
  );
  const { cells } = task;
  const before = harmless(task.before, secrets);
  const masked = Object.entries(task.key ?? {}).flatMap(([name, value]) =>
    isSameValue(key?.[name], value) ? [] : name,
  );
  // Without a field's earlier value, a colleague's edit to it would be overwritten unseen.
  const unchecked = Object.keys(task.after).filter(
    (name) => Object.hasOwn(task.before, name) && !Object.hasOwn(before, name),
  );
  return {
    ...task,
    key,
    variant,
    label,
    before,
    after: only(task.after, (name) => !withheld.includes(name)),
    cells: cells && harmless(cells, secrets),
    withheld: [...new Set([...(task.withheld ?? []), ...masked, ...withheld, ...unchecked])],
  };
}

/** A brief with no secret in it, and the names of what it has lost. */
export function storableBrief(brief: JobBrief, secrets: TaskSecrets): JobBrief & { withheld: string[] } {
  const { listArguments: given = {}, operation } = brief;
  const listArguments = harmless(given, secrets);
  const withheld = Object.keys(given).filter((name) => !Object.hasOwn(listArguments, name));
  const holdsSecret =
    operation && (credentialsIn(operation.headers).length > 0 || !harmless({ operation }, secrets).operation);
  return holdsSecret
    ? { ...brief, listArguments, operation: undefined, withheld: ['operation'] }
    : { ...brief, listArguments, withheld };
}

export function storableOutcome(outcome: TaskOutcome, secrets: TaskSecrets): TaskOutcome {
  const { key, before, after, message } = outcome;
  return !message && isHarmless([key, before, after], secrets)
    ? outcome
    : scrubbed(outcome, secrets.fields, secrets.credentials);
}

function isHarmless(parts: (JsonObject | null | undefined)[], { fields, credentials }: TaskSecrets): boolean {
  return parts.every((values) => isPlainlyHarmless(values, fields, credentials));
}

/** Those of the values that can be stored as they are. */
function harmless(values: JsonObject, { fields, credentials }: TaskSecrets): JsonObject {
  const { withheld } = scrubbed({ before: null, after: values }, fields, credentials);
  return only(values, (name) => !withheld.includes(name));
}
