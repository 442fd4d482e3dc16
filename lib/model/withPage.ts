import type { JsonObject } from '@/lib/values/json';
import { type Paging, styleOf } from './paging';
import type { PagePosition } from './paging/style';
import { withValue } from './places';

/** A copy of `variables` that asks for the page at a position. */
export function withPage(variables: JsonObject, paging: Paging, position: PagePosition): JsonObject {
  const style = styleOf(paging);
  const limit = style.rereads ? position.offset + position.size : position.size;
  const sized = paging.sizeAt ? withValue(variables, paging.sizeAt, limit) : variables;
  const start = style.startArgument(paging, position);
  return start ? withValue(sized, start.at, start.value) : sized;
}
