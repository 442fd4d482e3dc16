import { indexed } from '@/lib/values/indexed';
import { memoised } from '@/lib/values/memo';
import { isNumberKind } from '@/lib/values/numbers';
import { captionFields } from '../lookup';
import { firstNamed, vocabulary } from '../names';
import { FILTER_OPERATORS } from '../operators';
import { notesOf } from '../schema/namedTypes';
import type { Member } from '../schema/rowShape';
import { mergeSelections } from '../schema/selections';
import type { Field, List, ReferenceSource, ValueLocation, Write } from '../types';
import { ownCaptionOf } from './caption';
import { defaultColumnsOf, isHeavy, isSecret } from './columns';
import type { KeyedRows } from './keyedRows';
import { hasMixedRows, type RowLayout } from './rowLayout';
import { sourceFormOf } from './sourceForm';

const POSITIONS = vocabulary(
  'position sortorder displayorder sortindex orderindex ordinal sort order rank sequence',
);

const TYPE_NAME: Field = {
  name: '__typename',
  path: ['__typename'],
  type: { kind: 'text', scalar: 'String', nullable: false },
  description: 'The type of this row.',
  secret: false,
  heavy: false,
  defaultColumn: true,
  sortable: false,
  operators: [],
};

const EMBEDDED: Omit<Field, 'name' | 'path'> = {
  type: { kind: 'json', scalar: 'JSON', nullable: true },
  secret: false,
  heavy: true,
  defaultColumn: false,
  sortable: false,
  operators: [],
};

/** A row's columns as the pages see them. */
export function fieldsFrom(layout: RowLayout, list?: List): Field[] {
  const filters = indexed(list?.filters ?? [], ({ field }) => [field]);
  const sortable = new Set(list?.sorting?.terms.map(({ field }) => field));
  const shown = defaultColumnsOf(layout);
  const fields = layout.columns.map((column): Field => {
    const { name, member, path, type, target, foreignKeyOf, selection, paged } = column;
    const sourceArguments = sourceFormOf(member.field).arguments;
    const offers = filters.get(name) ?? [];
    return {
      name,
      path,
      type,
      ...notesOf(member.field),
      secret: isSecret(column),
      heavy: isHeavy(column),
      defaultColumn: shown.has(column),
      sortable: sortable.has(name),
      operators: FILTER_OPERATORS.filter((operator) => offers.some(({ operators }) => operators[operator])),
      ...(member.members && { members: member.members }),
      ...(member.recordOnly && { recordOnly: true }),
      ...(foreignKeyOf && { foreignKeyOf }),
      ...(selection && { selection }),
      ...(paged && { paged }),
      ...(sourceArguments && { sourceArguments }),
      ...(target && { reference: referenceOf(target) }),
    };
  });
  return hasMixedRows(layout) ? [TYPE_NAME, ...fields] : fields;
}

/** The fields, each selected deeply enough for its twin, and with those added that only a twin needs. */
export function withTwinsRead(fields: Field[], writes: (Write | undefined)[]): Field[] {
  const all = new Map(fields.map((field) => [field.name, field]));
  for (const { twin, reads } of writes.flatMap((write) => write?.fields ?? [])) {
    if (!twin || !reads) continue;
    const { from: name } = twin;
    const field = all.get(name) ?? { ...EMBEDDED, ...reads, name };
    all.set(name, { ...field, selection: mergeSelections(field.selection ?? [], reads.selection) });
  }
  return [...all.values()];
}

/** The number that orders the rows, provided that it can be written. */
export function positionFieldOf(fields: Field[], update: Write | undefined): string | undefined {
  const isWritable = ({ name }: Field): boolean =>
    update?.fields.some((field) => field.name === name && !field.hidden) ?? false;
  return firstNamed(
    fields.filter((field) => isNumberKind(field.type.kind) && isWritable(field)),
    POSITIONS,
  )?.name;
}

const referenceOf = memoised((target: KeyedRows): ReferenceSource => {
  const { keyMembers, variants, label, shape } = target;
  const labelMember = label === undefined ? undefined : shape.named(label);
  const variant = variants.flatMap(({ input, member }) =>
    member ? { ...sourceOf(member), name: input.name } : [],
  );
  const { labelField, ...caption } = ownCaptionOf(target);
  const sources = captionFields(caption)
    .flatMap((name) => shape.named(name) ?? [])
    .map(sourceOf);
  return {
    key: keyMembers.map(sourceOf),
    ...(labelMember && { label: sourceOf(labelMember) }),
    ...(variant.length > 0 && { variant }),
    ...(sources.length > 0 && { extra: { caption, sources } }),
  };
});

function sourceOf({ name, path, members }: Member): ValueLocation {
  return { name, path, ...(members && { members }) };
}
