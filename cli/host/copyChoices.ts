import { copyableFields } from '@/lib/features/transfer/copy/pairFields';
import type { CollectionChoices, FieldChoice } from '@/lib/features/transfer/copy/request';
import { importFieldsOf } from '@/lib/features/transfer/import/importFields';
import { findTarget } from '@/lib/features/transfer/import/mapping';
import { readCell } from '@/lib/features/transfer/import/readCell';
import { simplified } from '@/lib/features/transfer/read/sheet';
import type { Collection, Model } from '@/lib/model/types';
import type { Filter } from '@/lib/operations/view';
import { invalidInput } from '@/lib/values/failure';
import { indexed } from '@/lib/values/indexed';

export interface ChoiceOptions {
  match?: string[];
  map?: string[];
  without?: string[];
  replace?: string[];
}

interface Choice {
  /** As it was typed. */
  option: string;
  /** `field` or `collection.field` */
  place: string;
  /** None for `--match`. */
  field?: FieldChoice;
}

/**
 * The options that name a field, by collection. A field with no collection is meant in every one that has it.
 * `requireAllUsed` throws for one that named nothing, as a typing mistake must not let personal data through.
 */
export function copyChoices({ match = [], map = [], without = [], replace = [] }: ChoiceOptions): {
  choicesFor(collection: Collection): CollectionChoices;
  requireAllUsed(): void;
} {
  const all: Choice[] = [
    ...match.map((place) => ({ option: `--match ${place}`, place })),
    ...without.map((place): Choice => ({ option: `--without ${place}`, place, field: { leaveOut: true } })),
    ...map.map((text) => choiceOf('--map', text, (to) => (to === '' ? { leaveOut: true } : { to }))),
    ...replace.map((text) => choiceOf('--replace', text, (replaceWith) => ({ replaceWith }))),
  ];
  const unused = new Set(all);
  return {
    choicesFor(collection) {
      const choices: CollectionChoices = {};
      // What names its collection overrules what does not.
      for (const choice of all.toSorted(
        (a, b) => Number(a.place.includes('.')) - Number(b.place.includes('.')),
      )) {
        const name = fieldAt(collection, choice.place);
        if (name === undefined) continue;
        unused.delete(choice);
        if (choice.field) choices.fields = { ...choices.fields, [name]: choice.field };
        else choices.match = name;
      }
      return choices;
    },
    requireAllUsed() {
      for (const { option } of unused)
        throw invalidInput(`${option} names no field of the records that are copied.`);
    },
  };
}

/** `--where` options as filters. Values for one field are alternatives. */
export function filtersOf(model: Model, collection: Collection, options: string[]): Filter[] {
  const tests = options.map((option) => {
    const [name, text] = split('--where', option);
    const target = findTarget(
      importFieldsOf(collection).filter(({ field }) => field),
      name,
    );
    if (!target) throw invalidInput(`${collection.name} has no field ${name}.`);
    const read = readCell(text, { target, types: model.types, isJson: true });
    if (!('value' in read) || read.value === null)
      throw invalidInput(
        `--where ${option} has no value to look for. ${'problem' in read ? read.problem : ''}`.trim(),
      );
    return { field: target.name, value: read.value };
  });
  return [...indexed(tests, ({ field }) => [field])].map(
    ([field, [first, ...others]]): Filter =>
      others.length === 0
        ? { field, operator: 'equals', value: first?.value }
        : { field, operator: 'in', value: [first, ...others].map((test) => test?.value ?? null) },
  );
}

function choiceOf(flag: string, text: string, fieldChoice: (value: string) => FieldChoice): Choice {
  const [place, value] = split(flag, text);
  return { option: `${flag} ${place}`, place, field: fieldChoice(value) };
}

function split(flag: string, text: string): [name: string, value: string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw invalidInput(`${flag} ${text} is not FIELD=VALUE.`);
  return [name, value];
}

function fieldAt(collection: Collection, place: string): string | undefined {
  const [, owner, name = ''] = /^(?:(.+)\.)?(.*)$/s.exec(place) ?? [];
  if (owner && ![collection.id, collection.name].map(simplified).includes(simplified(owner)))
    return undefined;
  const field = findTarget(collection.fields, name);
  // A foreign key goes with its relation.
  const relation = collection.fields.find((other) => other.name === field?.name)?.foreignKeyOf;
  return copyableFields(collection).find((other) => other.name === (relation ?? field?.name))?.name;
}
