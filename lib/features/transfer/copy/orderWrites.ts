import { keyOf } from '@/lib/operations/rows';
import type { AwaitedKey, Task } from '@/lib/session/jobs/job';
import { dependenciesFirst } from '@/lib/values/dependenciesFirst';
import { indexed } from '@/lib/values/indexed';
import { only } from '@/lib/values/json';
import { labelOfCopy } from './copiedValues';
import type { DraftWrite } from './draftWrite';
import type { CopiedRecord } from './gatherRecords';
import { originOf } from './origins';

/** One of a record's writes, with the inputs that it sets. */
interface Step {
  draft: DraftWrite;
  inputs: string[];
  /** It completes a record that was made without the references of a cycle. */
  isSecond?: boolean;
}

/**
 * The tasks that write the chosen records and the new ones that those need, parents first. A record that needs one
 * which cannot be copied is given a problem too. `rootId` is the job's own collection.
 */
export function orderWrites(drafts: DraftWrite[], rootId: string): { tasks: Task[]; written: DraftWrite[] } {
  for (;;) {
    spreadProblems(drafts);
    const written = neededAmong(drafts, ({ record }) => !record.problem);
    const whole = written.map((draft): Step => ({ draft, inputs: Object.keys(draft.after) }));
    const first = inOrder(whole);
    const stuck = new Set(first.stuck.map(({ draft }) => draft.record));
    const { rounds, stuck: hopeless } =
      stuck.size === 0 ? first : inOrder(whole.flatMap((step) => withoutCycle(step, stuck)));
    if (hopeless.length === 0) {
      const steps = rounds.flatMap((round) =>
        [...indexed(round, ({ draft }) => [draft.record.pair]).values()].flat(),
      );
      return { tasks: tasksOf(steps, rootId), written };
    }
    for (const { draft } of hopeless)
      draft.record.problem ??=
        'It needs a record that needs it in turn, and the API makes neither without the other.';
  }
}

/** The drafts of the chosen records that write anything, and of all the new records that those lead to. */
export function neededAmong(drafts: DraftWrite[], isTaken: (draft: DraftWrite) => boolean): DraftWrite[] {
  const byRecord = new Map(drafts.map((draft) => [draft.record, draft]));
  const writes = ({ kind, after }: DraftWrite): boolean => kind === 'create' || Object.keys(after).length > 0;
  const needed = new Set(drafts.filter((draft) => draft.record.isChosen && writes(draft) && isTaken(draft)));
  for (const draft of needed)
    for (const record of unmadeIn(draft)) needed.add(byRecord.get(record) as DraftWrite);
  return drafts.filter((draft) => needed.has(draft));
}

function unmadeIn({ needs, after }: DraftWrite, inputs = Object.keys(after)): CopiedRecord[] {
  return inputs.flatMap((name) => needs.get(name)?.records.filter(({ counterpart }) => !counterpart) ?? []);
}

function spreadProblems(drafts: DraftWrite[]): void {
  const dependents = indexed(drafts, (draft) => unmadeIn(draft));
  const refused = new Set(drafts.map(({ record }) => record).filter(({ problem }) => problem));
  for (const cause of refused) {
    for (const { record } of dependents.get(cause) ?? []) {
      record.problem ??= `It refers to ${labelOfCopy(cause) ?? 'a record'} in ${cause.pair.from.collection.name}, which is refused.`;
      refused.add(record);
    }
  }
}

function inOrder(steps: Step[]): ReturnType<typeof dependenciesFirst<Step>> {
  const makers = new Map(steps.filter(({ isSecond }) => !isSecond).map((step) => [step.draft.record, step]));
  return dependenciesFirst(steps, ({ draft, inputs, isSecond }) =>
    [...unmadeIn(draft, inputs), ...(isSecond ? [draft.record] : [])].flatMap(
      (record) => makers.get(record) ?? [],
    ),
  );
}

/** A create without the optional references that hold it up, and the update that adds them. */
function withoutCycle(step: Step, stuck: Set<CopiedRecord>): Step[] {
  const { draft, inputs } = step;
  const canWait = (name: string): boolean => {
    const { field, records = [] } = draft.needs.get(name) ?? {};
    return (
      field?.update?.name === name && !field.create?.alwaysSent && records.some((record) => stuck.has(record))
    );
  };
  const later = draft.kind === 'create' ? inputs.filter(canWait) : [];
  if (later.length === 0) return [step];
  return [
    { draft, inputs: inputs.filter((name) => !later.includes(name)) },
    { draft, inputs: later, isSecond: true },
  ];
}

function tasksOf(steps: Step[], rootId: string): Task[] {
  const places = new Map(
    steps.flatMap(({ draft, isSecond }, place) => (isSecond ? [] : [[draft.record, place] as const])),
  );
  return steps.map(({ draft, inputs, isSecond }, place): Task => {
    const { record, needs } = draft;
    const { collection, variant } = record.pair.to;
    const isSet = (name: string): boolean => inputs.includes(name);
    const after = only(draft.after, isSet);
    const awaits: AwaitedKey[] = inputs.flatMap((field) =>
      (needs.get(field)?.records ?? []).flatMap((other, position) =>
        other.counterpart
          ? []
          : { task: places.get(other) ?? -1, field, ...(Array.isArray(after[field]) && { position }) },
      ),
    );
    if (isSecond) awaits.push({ task: places.get(record) ?? -1 });
    return {
      number: place + 1,
      kind: isSecond ? 'update' : draft.kind,
      ...(collection.id !== rootId && { collectionId: collection.id, variant }),
      key: isSecond ? null : keyOf(collection, record.counterpart ?? after),
      label: labelOfCopy(record, 'Copy of '),
      before: only(draft.before, isSet),
      after,
      ...(awaits.length > 0 && { awaits }),
      ...(!isSecond && { origin: originOf(record) }),
    };
  });
}
