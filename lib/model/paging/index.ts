import type { PagingEvidence, PagingStyle } from './style';
import * as STYLES from './styles';

type PagingOf<Style> = Style extends PagingStyle<infer P> ? P : never;

/** How one list is paged, as plain data. */
export type Paging = PagingOf<(typeof STYLES)[keyof typeof STYLES]>;

const BY_NAME: Record<Paging['style'], PagingStyle<Paging>> = STYLES;

export function styleOf({ style }: Paging): PagingStyle<Paging> {
  return BY_NAME[style];
}

/** The best of the styles that a list allows. */
export function recognisePaging(list: PagingEvidence): Paging {
  const allowed = Object.values(BY_NAME).flatMap((style) => style.recognise(list) ?? []);
  return allowed.reduce((best, other) => (other.preference > best.preference ? other : best)).paging;
}

export function isNumbered(paging: Paging): boolean {
  return styleOf(paging).firstPageOf !== undefined;
}

/** The number of the first page, where pages have numbers and the schema says which they start at. */
export function firstPageOf(paging: Paging): number | undefined {
  return styleOf(paging).firstPageOf?.(paging);
}

/** True if the server must be asked which number its pages start at. */
export function lacksFirstPage(paging: Paging): boolean {
  return isNumbered(paging) && firstPageOf(paging) === undefined;
}

/** True if each request reads from the start again, so that a later page is always larger. */
export function isRereading(paging: Paging): boolean {
  return styleOf(paging).rereads ?? false;
}

export function hasCursors(paging: Paging): boolean {
  return styleOf(paging).cursorOf !== undefined;
}
