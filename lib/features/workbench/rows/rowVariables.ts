import { ColumnReader } from '@/lib/features/transfer/import/columnReader';
import type { ChosenConventions } from '@/lib/features/transfer/import/conventions';
import {
  type DryRun,
  DryRunBuilder,
  type Reason,
  type RowVerdict,
} from '@/lib/features/transfer/import/findings';
import type { ImportField } from '@/lib/features/transfer/import/importFields';
import { findTarget, type Mapping, PROBLEM_HEADER } from '@/lib/features/transfer/import/mapping';
import type { Sheet, SheetRow } from '@/lib/features/transfer/read/sheet';
import { checkFields } from '@/lib/values/check';
import { invalidInput } from '@/lib/values/failure';
import { isObject, type JsonObject, only, type Value, type Variables } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import { withValueAt } from '@/lib/values/withValueAt';
import { type Declared, isUnknown } from '../declaredVariables';

/** Input types can hold themselves, and a column's name has to end somewhere. */
const MAX_DEPTH = 3;
const MAX_PLACES = 500;

export interface RowsRequest {
  declared: Declared;
  /** The operation's own variables, which every row starts from. */
  shared: Variables;
  sheet: Sheet;
  mapping: Mapping;
  answers: ChosenConventions;
}

/** The places that a column can fill: each variable, and each field of an input object by its dotted path. */
export function placesOf({ fields, types }: Declared): ImportField[] {
  const places: ImportField[] = [];
  for (
    let level: InputField[] = fields, depth = 0;
    depth < MAX_DEPTH && places.length < MAX_PLACES;
    depth++
  ) {
    places.push(...level.map(({ name, type }) => ({ name, type })));
    level = level.flatMap(({ name, type }) =>
      (type.kind === 'object' ? (types.inputs[type.name]?.fields ?? []) : []).map((inner) => ({
        ...inner,
        name: `${name}.${inner.name}`,
      })),
    );
  }
  return places.slice(0, MAX_PLACES);
}

/** By a place's whole path, or else by its last name where no other that is as near the top has it. */
export function mapToPlaces(headers: string[], places: ImportField[]): Mapping {
  const depthOf = ({ name }: ImportField): number => name.split('.').length;
  return headers.map((header) => {
    if (header === '' || header === PROBLEM_HEADER) return null;
    const alike = places.filter(({ name, type }) =>
      findTarget([{ name: name.replace(/.*\./, ''), type }], header),
    );
    const [nearest, another] = alike.filter((place) => depthOf(place) === Math.min(...alike.map(depthOf)));
    return findTarget(places, header)?.name ?? (another ? undefined : nearest?.name);
  });
}

/** What is left of the operation's own variables. A place that a column fills never falls back to its example. */
export function sharedBy(shared: Variables, mapping: Mapping): Variables {
  const without = (value: Value | undefined, [step = '', ...rest]: string[]): Value => {
    if (!isObject(value) || !Object.hasOwn(value, step)) return value ?? null;
    return rest.length === 0
      ? only(value, (name) => name !== step)
      : { ...value, [step]: without(value[step], rest) };
  };
  return mapping.reduce<Variables>(
    (left, place) => (place ? (without(left, place.split('.')) as Variables) : left),
    shared,
  );
}

/** `shared` with a row's values, by their dotted places, laid over it. */
export function variablesFor(shared: Variables, values: JsonObject): Variables {
  return Object.entries(values).reduce(
    (all, [place, value]) => withValueAt(all, place.split('.'), value) as Variables,
    shared,
  );
}

/** A task for each row whose variables the schema accepts, with the row's own values as `after`. Nothing is sent. */
export function planRows({ declared, shared, sheet, mapping, answers }: RowsRequest): DryRun {
  const { fields, types } = declared;
  const places = placesOf(declared);
  const readers = mapping.flatMap((name, index) => {
    const target = places.find((place) => place.name === name);
    const other = mapping.findIndex((one, at) => at !== index && one && `${name}.`.startsWith(`${one}.`));
    if (target && other !== -1)
      throw invalidInput(
        `The columns “${sheet.headers[other]}” and “${sheet.headers[index]}” both fill $${mapping[other]}. Leave one out.`,
      );
    const isKey = target?.type.kind === 'id';
    return target
      ? new ColumnReader({ sheet, index, target, isKey, isLiteral: false, types, answers, samples: [] })
      : [];
  });
  const findings = new DryRunBuilder();
  const base = only(sharedBy(shared, mapping), (name) => fields.some((field) => field.name === name));

  function judge(row: SheetRow): RowVerdict {
    if (row.problem) return [{ message: row.problem }];
    const after: JsonObject = {};
    const cells: JsonObject = {};
    const reasons: Reason[] = [];
    for (const reader of readers) {
      const cell = reader.cellOf(row);
      if (cell !== undefined) cells[reader.target.name] = cell;
      // An empty cell leaves its variable out. To an update, null would say to erase the field.
      const read = cell === null && !sheet.isJson ? undefined : reader.read(row);
      if (read && 'value' in read) after[reader.target.name] = read.value;
      else if (read && !('damageOf' in read)) reasons.push(findings.reasonFor(reader, row, read));
    }
    if (reasons.length > 0) return reasons;
    const variables = variablesFor(base, after);
    const problems = checkFields(fields, variables, types).filter(({ path }) => !isUnknown(variables, path));
    if (problems.length > 0)
      return problems.map(({ path, message }) => ({ column: `$${path.join('.')}`, message }));
    return { number: row.number, kind: 'run', key: null, label: null, before: {}, after, cells };
  }

  for (const row of readers.length > 0 ? sheet.rows : []) findings.add(row, judge(row));
  const unused = sheet.headers.filter((_header, index) => mapping[index] === undefined);
  return findings.conclude([
    ...sheet.notes,
    ...unused.map((header) => `“${header}” matches no variable, and is not sent.`),
  ]);
}
