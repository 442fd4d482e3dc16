import { isNumberKind } from '@/lib/values/numbers';
import { folded } from '@/lib/values/words';
import { firstNamed, vocabulary } from '../names';
import { recognisePaging, styleOf } from '../paging';
import type { PagingArgument } from '../paging/style';
import { type Input, isRequired, isSingleLeaf, typeOf } from '../schema/graph';
import type { Holder } from '../schema/holders';
import type { ListShape } from '../schema/listShape';
import type { RowShape } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { Paging, Place } from '../types';

/** Relay has `first`, Prisma `take`, and ABP `maxResultCount`. */
const SIZES =
  vocabulary(`first limit take top perpage pagesize itemsperpage maxresults maxresultcount maxitems per
  size count max amount`);
/** These are filters where the row has a field of the name. */
const AMBIGUOUS = vocabulary('size count max amount start from page top next');

interface NamedArgument extends PagingArgument {
  name: string;
  isCounting: boolean;
}

/** How a list is paged. Gathers what the schema says, for each style to judge. */
export function pagingOf(
  holders: Holder[],
  shape: Omit<ListShape, 'rowType'>,
  row: Pick<RowShape, 'named' | 'id'>,
): Paging {
  const id = row.id?.members ? undefined : row.id;
  const all = holders.flatMap(({ at, inputs }) =>
    inputs
      .filter(
        (input) => isSingleLeaf(input) && !(AMBIGUOUS.includes(folded(input.name)) && row.named(input.name)),
      )
      .map(
        (input): NamedArgument => ({
          name: input.name,
          at: [...at, input.name],
          isCounting: isCounting(input),
          isRequired: isRequired(input),
          defaultValue: input.defaultValue,
          takesRowId: id !== undefined && (typeOf(input) === typeOf(id.field) || typeOf(input).name === 'ID'),
        }),
      ),
  );
  const numbers = all.filter(({ isCounting }) => isCounting);

  // The size must sit beside the position: an API can offer each style in an object of its own.
  function sizeAt(beside?: PagingArgument, preferred: string[] = []): Place | undefined {
    const names = [...preferred, ...SIZES];
    const siblings = numbers.filter(({ at }) => at.slice(0, -1).join() === beside?.at.slice(0, -1).join());
    return (firstNamed(siblings, names) ?? firstNamed(numbers, names))?.at;
  }

  return recognisePaging({
    named: (names) => firstNamed(all, names),
    numberNamed: (names) => firstNamed(numbers, names),
    sizeAt,
    hasNextAt: shape.hasNextAt,
    cursor: shape.cursor,
    idAt: id && [...shape.rowAt, ...id.path],
  });
}

/** The places that every request for a page fills, the first included. */
export function placesOf(paging: Paging): Place[] {
  const start = styleOf(paging).startArgument(paging, { offset: 0, size: 1 });
  return [paging.sizeAt, start?.at].filter((place) => place !== undefined);
}

function isCounting(input: Input): boolean {
  const { name } = typeOf(input);
  return isNumberKind(plainKindOf(name)) || /Amount|Limit|Size|Offset|Page/.test(name);
}
