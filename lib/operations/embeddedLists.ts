import { firstPageOf, isNumbered, lacksFirstPage, styleOf } from '@/lib/model/paging';
import { isTypeCondition, nest, parseHead, readPath, withValue } from '@/lib/model/places';
import type { PagedList, Paging, Selection } from '@/lib/model/types';
import { withPage } from '@/lib/model/withPage';
import { counted } from '@/lib/values/counted';
import { stringifyExact } from '@/lib/values/exactJson';
import { indexed } from '@/lib/values/indexed';
import type { Json, JsonObject, Variables } from '@/lib/values/json';
import { digitsOf, isObject, objectsIn, own } from '@/lib/values/json';
import { ReadFailure } from './execute';
import { advance, isUsualCap, mayBeCapped, overlapOf, selectPaging, smallerSize, totalFrom } from './paging';
import type { Position } from './position';

const PAGE_SIZE = 100;
/** A connection must be told a size, and its cost counts once for each row that it is in. */
const FIRST_CONNECTION_SIZE = 20;
/** Beyond this a list counts as partly read. */
const MAX_ITEMS = 10_000;

type PagedEntry = [head: string, inner: Selection, paged: PagedList];

/** Reads the same objects again with another selection. Throws a `ReadFailure` if it cannot. */
export type Reread = (selection: Selection) => Promise<JsonObject[]>;

/** One object's list, as far as it has been read. */
interface Progress {
  /** Which of the objects has it. */
  index: number;
  items: Json[];
  lastPage?: string;
}

/** A selection that asks each paged list in it for its first page. */
export function withFirstPages(selection: Selection): Selection {
  return selection.map((entry) => {
    if (typeof entry === 'string') return entry;
    const [head, inner, paged] = entry;
    return paged
      ? pageEntry([head, inner, paged], null, withFirstPages(inner))
      : [head, withFirstPages(inner)];
  });
}

export function holdsPagedList(entry: Selection[number]): boolean {
  return typeof entry !== 'string' && (entry[2] !== undefined || entry[1].some(holdsPagedList));
}

/**
 * Pages every list inside `objects` to its end, at any depth, and puts its items in place of its first page.
 * Gives the reasons why any of them may still not be whole.
 */
export async function completeLists(
  objects: JsonObject[],
  selection: Selection,
  reread: Reread,
): Promise<string[]> {
  const gaps = selection.filter(holdsPagedList).map((entry) => {
    const [head, inner, paged] = entry as Exclude<typeof entry, string>;
    if (paged) return completeList(objects, [head, inner, paged], reread);
    const inside = (outer: JsonObject[]): JsonObject[] =>
      isTypeCondition(head)
        ? outer
        : objectsIn(outer.flatMap((object) => own(object, parseHead(head).alias) ?? []));
    // A list that two members of a union share is completed once, as its items then stand in its place.
    const isOfMember = ({ __typename }: JsonObject): boolean =>
      !isTypeCondition(head) || typeof __typename !== 'string' || head.endsWith(` ${__typename}`);
    const held = inside(objects);
    return completeLists(held.filter(isOfMember), inner, async (part) => {
      const again = sameCount(inside(await reread([[head, part]])), held);
      return again.filter((_, index) => isOfMember(held[index] ?? {}));
    });
  });
  return (await Promise.all(gaps)).flat();
}

async function completeList(objects: JsonObject[], entry: PagedEntry, reread: Reread): Promise<string[]> {
  const [head, inner, { paging, itemsAt, rowAt, totalAt }] = entry;
  const { alias, name } = parseHead(head);
  const gaps: string[] = [];
  const rawItemsOf = (object: JsonObject | undefined): Json[] => {
    const items = readPath(own(object, alias), itemsAt);
    return Array.isArray(items) ? items : [];
  };
  const rowsOf = (object: JsonObject | undefined): Json[] =>
    rawItemsOf(object).map((item) => readPath(item, rowAt) ?? null);

  /** Takes in one page of some lists, and reads on in those that may have more. */
  async function take(lists: Progress[], position: Position | null, answer: JsonObject[]): Promise<void> {
    const from = position ?? {
      offset: 0,
      size: PAGE_SIZE,
      pages: 0,
      seen: [],
      firstPage: firstPageToTry(paging),
    };
    const rowsIn = (all: JsonObject[]): JsonObject[] =>
      objectsIn(lists.flatMap(({ index }) => rowsOf(all[index])));
    const rows = rowsIn(answer);
    const rereadRows: Reread = async (part) =>
      sameCount(rowsIn(await reread([pageEntry(entry, position, part)])), rows);
    gaps.push(...(await completeLists(rows, inner, rereadRows)));

    const longest = Math.max(...lists.map(({ index }) => rawItemsOf(answer[index]).length));
    const onward = lists.flatMap((list) => {
      const next = advanced(list, answer[list.index], from, longest);
      return next ? { list, next } : [];
    });
    for (const group of indexed(onward, ({ next }) => [JSON.stringify(next)]).values())
      await readOn(
        group.map(({ list }) => list),
        group[0]?.next ?? from,
      );
  }

  /** Adds a page to a list, and gives the position of the next if there may be one. */
  function advanced(
    list: Progress,
    object: JsonObject | undefined,
    from: Position,
    longest: number,
  ): Position | null {
    const [page, items] = [own(object, alias) ?? null, rawItemsOf(object)];
    if (page === null) throw new ReadFailure(`The server gave null for a page of ${name}.`);
    const mark = JSON.stringify(items);
    const isRepeat = !styleOf(paging).rereads && items.length > 0 && mark === list.lastPage;
    // Page 1 was the first and not the second, so this server counts from 1.
    if (isRepeat && from.firstPage === 0 && from.pages === 1) return { ...from, firstPage: 1 };
    if (!isRepeat) list.items.push(...rowsOf(object).slice(overlapOf(paging, from)));
    list.lastPage = mark;

    const total = totalFrom(totalAt && readPath(page, totalAt));
    const hasNext = paging.hasNextAt && readPath(page, paging.hasNextAt);
    // Whatever the server's cap is, it is no less than the longest page that it has just given.
    const isShort = items.length < longest && hasNext !== true;
    const isAtTotal = total !== null && digitsOf(total) === String(list.items.length);
    const next =
      isRepeat || isShort || isAtTotal || items.length === 0 ? null : advance(paging, from, page, items);
    if (next && list.items.length < MAX_ITEMS) return next;

    const isUnproved = !isShort && hasNext !== false && total === null;
    const isDoubtful =
      isUnproved && (isRepeat ? isUsualCap(list.items.length) : mayBeCapped(paging, list.items.length));
    if (next || hasNext === true || isDoubtful || (total !== null && !isAtTotal))
      gaps.push(`The server gave ${counted(list.items.length, 'item')} of ${name}, and there may be more.`);
    return null;
  }

  async function readOn(lists: Progress[], position: Position): Promise<void> {
    let answer: JsonObject[];
    try {
      answer = await reread([pageEntry(entry, position, withFirstPages(inner))]);
    } catch (error) {
      const size =
        error instanceof ReadFailure && !isNumbered(paging) && smallerSize(error.errors, position.size);
      if (!size) throw error;
      return readOn(lists, { ...position, size });
    }
    await take(lists, position, answer);
  }

  const lists = objects.flatMap((object, index): Progress[] =>
    (own(object, alias) ?? null) === null ? [] : [{ index, items: [] }],
  );
  try {
    await take(lists, null, objects);
  } catch (error) {
    if (!(error instanceof ReadFailure)) throw error;
    gaps.push(`The rest of ${name} could not be read: ${error.message}`);
  }
  for (const { index, items, lastPage } of lists) {
    const object = objects[index] ?? {};
    object[alias] = lastPage === undefined ? rowsOf(object) : items;
  }
  return gaps;
}

/** Asks a list for the page at a position. The first is left to the server, whose own size it surely accepts. */
function pageEntry(
  [head, , paged]: PagedEntry,
  position: Position | null,
  selection: Selection,
): Selection[number] {
  const { paging, itemsAt, rowAt, totalAt } = paged;
  const needsSize = paging.sizeAt?.at(-1) === 'first';
  const first = paging.sizeAt && needsSize ? withValue({}, paging.sizeAt, FIRST_CONNECTION_SIZE) : {};
  const literals = literalsOf(position ? withPage({}, paging, position) : first);
  const given = [/\((.*)\)$/.exec(head)?.[1], literals].filter(Boolean).join(', ');
  return [
    head.replace(/\(.*/, '') + (given && `(${given})`),
    [
      ...nest([...itemsAt, ...rowAt], selection),
      ...selectPaging(paging, itemsAt),
      ...(totalAt ? nest(totalAt) : []),
    ],
  ];
}

function literalsOf(values: Variables): string {
  return Object.entries(values)
    .map(
      ([name, value]) => `${name}: ${isObject(value) ? `{ ${literalsOf(value)} }` : stringifyExact(value)}`,
    )
    .join(', ');
}

/** Unless the schema says, 0 is tried: that asks for page 1 next, which at worst is the first again. */
function firstPageToTry(paging: Paging): number | undefined {
  return lacksFirstPage(paging) ? 0 : firstPageOf(paging);
}

function sameCount(again: JsonObject[], before: JsonObject[]): JsonObject[] {
  if (again.length !== before.length) throw new ReadFailure('It changed while it was being read.');
  return again;
}
