import { withEnumLabel } from '@/lib/features/figures/labels';
import { readFigures } from '@/lib/features/figures/readFigures';
import { viewStateFrom } from '@/lib/features/table/viewState';
import type { Scope } from '@/lib/features/transfer/readAll';
import type { CollectionReader } from '@/lib/features/transfer/readPages';
import { defaultColumns, findCollection, findField } from '@/lib/model/lookup';
import { type Reader, ReadFailure } from '@/lib/operations/execute';
import { lostFieldOf } from '@/lib/operations/filters/lostField';
import { splitView } from '@/lib/operations/listSource';
import { refineRows } from '@/lib/operations/localRows';
import { grouped } from '@/lib/values/counted';
import type { Json } from '@/lib/values/json';
import type { PinSource, PinValue, Shape } from './pin';
import { readRows } from './readRows';
import { fieldsUsedBy, LIST_LENGTH, questionOf } from './shapes';
import { listOf, type ReadShape, valueOfGroups } from './summarise';

/** How many rows a short list looks through, where the API cannot filter or sort them. */
const MAX_SEARCHED_ROWS = 5000;
const PAGE_SIZE = 250;

/** Reads as little of a view as its shape needs. Throws rather than give a value that would mislead. */
export async function readView(
  reader: Reader,
  { collectionId, parameters }: Extract<PinSource, { kind: 'view' }>,
  shape: ReadShape,
  shouldStop?: () => boolean,
): Promise<PinValue> {
  const { model } = reader;
  const collection = findCollection(model, collectionId);
  if (!collection) throw new ReadFailure(`The schema no longer has ${collectionId}.`);
  const state = viewStateFrom(new URLSearchParams(parameters));
  const lost =
    fieldsUsedBy(shape).find((name) => !findField(collection, name)) ?? lostFieldOf(model, collection, state);
  if (lost) throw new ReadFailure(`${collection.name} no longer has the field ${lost}.`);

  const source = { ...reader, collection };
  const view = { ...state, columns: state.columns ?? defaultColumns(collection) };
  if (shape.kind === 'list') return readList(source, view, shape);

  const question = questionOf(shape);
  const { groups, partial } = await readFigures(source, view, question, { shouldStop });
  const labelled = groups.map((group) => ({
    ...group,
    value: spelled(source, question.by?.field, group.value),
  }));
  const value = valueOfGroups(labelled, shape, partial && `Partial. ${partial}`);
  return partial ? { ...value, isPartial: true } : value;
}

async function readList(
  source: CollectionReader,
  view: Scope,
  shape: Extract<Shape, { kind: 'list' }>,
): Promise<PinValue> {
  const { execute, model, collection } = source;
  const { local } = splitView(model, collection, view);
  const isLocal = local.filters.length + local.sort.length + local.search.length > 0;
  // A search that the server cannot do looks in the view's own columns.
  const columns = [...fieldsUsedBy(shape), ...(local.search ? view.columns : [])];
  const [pageSize, limit] = isLocal ? [PAGE_SIZE, MAX_SEARCHED_ROWS] : [LIST_LENGTH, LIST_LENGTH];
  const { rows, isWhole } = await readRows(execute, model, collection, { ...view, columns, pageSize }, limit);
  const first = refineRows(collection, rows, local)
    .slice(0, LIST_LENGTH)
    .map((row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, spelled(source, name, value)])),
    );
  return listOf(
    first,
    shape,
    isLocal && !isWhole ? `Partial. Only ${grouped(rows.length)} rows were read.` : null,
  );
}

function spelled({ model, collection }: CollectionReader, field: string | undefined, value: Json): Json {
  return withEnumLabel(value, findField(collection, field ?? '')?.type, model.types);
}
