import { isNumberKind } from '@/lib/values/numbers';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { type Input, isRequired, isSingleLeaf, typeOf } from '../schema/graph';
import type { Holder } from '../schema/holders';
import type { ListShape } from '../schema/listShape';
import type { RowShape } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { Paging, Place } from '../types';

const PAGE_SIZES = vocabulary('perpage pagesize itemsperpage per');
const SIZES =
  vocabulary(`first limit take top perpage pagesize itemsperpage maxresults maxresultcount maxitems per
  size count max amount`);
const OFFSETS = vocabulary('offset skip skipcount start startindex from');
const PAGES = vocabulary('page pagenumber pagenum pageno currentpage pageindex');
const CURSORS = vocabulary(`after nexttoken pagetoken nextpagetoken aftercursor continuationtoken nextcursor
  startingafter afterid cursor next`);
const AMBIGUOUS = vocabulary('size count max amount start from page top next');

interface Found {
  name: string;
  at: Place;
  input: Input;
}

/** How a list is paged: by cursor where it can be, as that stays right while rows come and go. */
export function pagingOf(
  holders: Holder[],
  shape: Omit<ListShape, 'rowType'>,
  row: Pick<RowShape, 'named' | 'id'>,
): Paging {
  const inputs = holders
    .flatMap(({ at, inputs }) =>
      inputs.map((input): Found => ({ name: input.name, at: [...at, input.name], input })),
    )
    .filter(
      ({ name, input }) => isSingleLeaf(input) && !(AMBIGUOUS.includes(folded(name)) && row.named(name)),
    );
  const numbers = inputs.filter(({ input }) => isCounting(input));
  const { hasNextAt } = shape;

  // The size must sit beside the position: an API can offer each style in an object of its own.
  const sizeBeside = (position: Found, names: readonly string[]): Place | undefined => {
    const siblings = numbers.filter(({ at }) => at.slice(0, -1).join() === position.at.slice(0, -1).join());
    return (firstNamed(siblings, names) ?? firstNamed(numbers, names))?.at;
  };

  const after = firstNamed(inputs, CURSORS);
  const byCursor = (cursor: ListShape['cursor']): Paging | undefined =>
    after && cursor && !isRequired(after.input)
      ? { style: 'cursor', afterAt: after.at, sizeAt: sizeBeside(after, SIZES), cursor, hasNextAt }
      : undefined;
  const cursorPaging = byCursor(shape.cursor);
  if (cursorPaging) return cursorPaging;

  const offset = firstNamed(numbers, OFFSETS);
  const page = firstNamed(numbers, PAGES);
  if (offset && !(page && isRequired(page.input))) {
    return { style: 'offset', offsetAt: offset.at, sizeAt: sizeBeside(offset, SIZES), hasNextAt };
  }
  if (page) {
    const sizeAt = sizeBeside(page, [...PAGE_SIZES, ...SIZES]);
    return { style: 'page', pageAt: page.at, sizeAt, firstPage: firstPageOf(page.input), hasNextAt };
  }
  const takesId =
    after &&
    row.id &&
    !row.id.members &&
    (typeOf(after.input) === typeOf(row.id.field) || typeOf(after.input).name === 'ID');
  const idPaging = takesId && row.id && byCursor({ of: 'lastItem', at: [...shape.rowAt, ...row.id.path] });
  return idPaging || { style: 'none', sizeAt: firstNamed(numbers, SIZES)?.at, hasNextAt };
}

/** The places that every request for a page fills. */
export function placesOf(paging: Paging): Place[] {
  const position =
    paging.style === 'offset' ? paging.offsetAt : paging.style === 'page' ? paging.pageAt : undefined;
  return [paging.sizeAt, position].filter((place) => place !== undefined);
}

function isCounting(input: Input): boolean {
  const { name } = typeOf(input);
  return isNumberKind(plainKindOf(name)) || /Amount|Limit|Size|Offset|Page/.test(name);
}

/** A default of 0 can also mean "no paging", so only a default of 1 is taken at its word. */
function firstPageOf({ defaultValue }: Input): number | undefined {
  return defaultValue === 1 ? 1 : undefined;
}
