import { z } from 'zod';
import { readAll } from '@/lib/features/transfer/readAll';
import { defaultColumns, isCollection } from '@/lib/model/lookup';
import type { Collection, Field, Resource } from '@/lib/model/types';
import { hidesDrafts, splitView } from '@/lib/operations/listSource';
import { loadRecord } from '@/lib/operations/loadRecord';
import { loadAllRelated } from '@/lib/operations/loadRelated';
import type { Row } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';
import { stringifyExact } from '@/lib/values/exactJson';
import { invalidInput } from '@/lib/values/failure';
import type { Value } from '@/lib/values/json';
import { isNumber, mapMembers } from '@/lib/values/json';
import { collectionNamed } from '../host/openCollection';
import { FILTERS_INPUT, filtersFor } from './agentFilters';
import {
  addressFor,
  KEY_INPUT,
  named,
  RECORD_INPUT,
  resourceNamed,
  shownRow,
  variantFor,
  visibleFields,
} from './agentValues';
import { Handles } from './Handles';
import type { OpenApi } from './Toolbox';
import { MAX_ANSWER, type Toolbox } from './Toolbox';

const DEFAULT_ROWS = 20;
const MAX_ROWS = 100;
const MAX_CELL = 1000;

/** A list that is being read, a few rows at a time. */
interface Listing {
  collection: Collection;
  pages: AsyncGenerator<Row[]>;
  /** Read, and not given out yet. */
  rows: Row[];
  total: number | null;
  gaps: string[];
}

const LIST_INPUT = {
  ...RECORD_INPUT,
  fields: z.array(z.string()).optional().describe('The main ones if left out'),
  filters: FILTERS_INPUT.optional(),
  search: z.string().optional(),
  sort: z
    .array(
      z.strictObject({
        field: z.string(),
        direction: z.enum(['ascending', 'descending']).default('ascending'),
      }),
    )
    .optional(),
  limit: z.int().min(1).optional().describe(`${DEFAULT_ROWS} if left out, and at most ${MAX_ROWS}`),
  cursor: z.string().optional().describe('From an earlier answer: goes on with that list'),
};

export function addRecordTools(toolbox: Toolbox): void {
  const listings = new Handles<Listing>('cursor');

  toolbox.add('list_records', {
    description:
      'Lists a collection’s records, filtered, searched and sorted. What the server cannot do is done here, over all its pages.',
    input: LIST_INPUT,
    async run(input, api) {
      const limit = Math.min(input.limit ?? DEFAULT_ROWS, MAX_ROWS);
      const listing = input.cursor ? listings.take(input.cursor) : startListing(api, input);
      const rows = await takeRows(listing, limit);
      const cursor = listing.rows.length > 0 ? listings.add(listing) : undefined;
      const more = cursor && 'For the next rows, call again with this cursor.';
      return {
        total: listing.total,
        cursor,
        more,
        warnings: listing.gaps.length > 0 ? listing.gaps : undefined,
        rows,
      };
    },
  });

  toolbox.add('get_record', {
    description:
      'Gives one record with its values whole, and the records of the to-many relations that are named.',
    input: {
      ...RECORD_INPUT,
      key: KEY_INPUT.optional(),
      fields: z.array(z.string()).optional().describe('All if left out'),
      relations: z.array(z.string()).optional(),
    },
    async run({ collection, key, variant, fields, relations = [] }, api) {
      const resource = resourceNamed(api.model, collection);
      const address = addressFor(resource, key, variant);
      const wanted = fields?.map((name) => fieldNamed(resource, name)) ?? visibleFields(resource);
      const { row, failedFields } = await loadRecord(api, address, {
        fields: wanted.map(({ name }) => name),
      });
      if (!row) throw invalidInput(`${resource.name} has no record with this key.`);
      const related = relations.map(async (relation) => {
        named(isCollection(resource) ? resource.relations : [], relation, `${resource.name} has no relation`);
        const { references, complete } = await loadAllRelated(api, { ...address, relation }, MAX_ROWS);
        return [relation, { records: references, isComplete: complete }];
      });
      return {
        warnings:
          failedFields.length > 0
            ? failedFields.map(({ field, message }) => `${field} is left out: ${message}`)
            : undefined,
        record: shownRow(resource, row),
        related: relations.length > 0 ? Object.fromEntries(await Promise.all(related)) : undefined,
      };
    },
  });
}

function fieldNamed(resource: Resource, name: string): Field {
  return named(visibleFields(resource), name, `${resource.name} has no field that can be shown named`);
}

function startListing(api: OpenApi, input: z.infer<z.ZodObject<typeof LIST_INPUT>>): Listing {
  const { model } = api;
  const collection = collectionNamed(model, input.collection);
  const filters = filtersFor(model, collection, input.filters ?? []);
  for (const { field } of input.sort ?? []) fieldNamed(collection, field);
  const columns =
    input.fields?.map((name) => fieldNamed(collection, name).name) ?? defaultColumns(collection);
  const { search, sort } = input;
  const view = { columns, filters, search, sort, arguments: variantFor(collection, input.variant) };

  // The server's total would count the rows that are then left out here.
  const { local } = splitView(model, collection, view);
  const isTotalTrue = local.filters.length === 0 && !local.search;
  const pages = readAll({ ...api, collection }, view, {
    pageSize: MAX_ROWS + 1,
    onGap: (gap) => listing.gaps.push(gap),
    onProgress({ total }) {
      if (isTotalTrue) listing.total = total;
    },
  });
  const gaps = hidesDrafts(model, collection, view)
    ? ['Drafts are left out. Filter by status to see them.']
    : [];
  const listing: Listing = { collection, pages, rows: [], total: null, gaps };
  return listing;
}

/** The next rows that fit in an answer. One more is read, so that a cursor is given only if it leads to any. */
async function takeRows(listing: Listing, limit: number): Promise<Row[]> {
  while (listing.rows.length <= limit) {
    const page = await listing.pages.next();
    if (page.done) break;
    listing.rows.push(...page.value);
  }
  const taken: Row[] = [];
  let room = MAX_ANSWER - MAX_CELL;
  for (const row of listing.rows.slice(0, limit)) {
    const shown = mapMembers(shownRow(listing.collection, row), shortened) as Row;
    room -= stringifyExact(shown).length + 1;
    if (room < 0 && taken.length > 0) break;
    taken.push(shown);
  }
  listing.rows.splice(0, taken.length);
  return taken;
}

function shortened(value: Value): Value {
  const text = typeof value === 'string' ? value : stringifyExact(value);
  if (text.length <= MAX_CELL || isNumber(value)) return value;
  return {
    begins: text.slice(0, MAX_CELL / 4),
    cut: `${counted(text.length, 'character')} in all: get_record gives it whole`,
  };
}
