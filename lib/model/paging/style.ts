import type { Json } from '@/lib/values/json';
import type { Path, Place } from '@/lib/values/paths';

/** What the model stores of any list's paging. Each style adds its name and its own places. */
export interface CommonPaging {
  sizeAt?: Place;
  hasNextAt?: Path;
}

/** Where an answer has a cursor: once for the list, or on each item. */
export interface CursorPath {
  of: 'list' | 'lastItem';
  at: Path;
}

/** One way to page a list: how to recognise it in a schema, and how to go from page to page. */
export interface PagingStyle<P> {
  /** Of several styles that a list allows, the one with the highest `preference` is used. */
  recognise(list: PagingEvidence): { paging: P; preference: number } | undefined;
  /** For the user, in a sentence. */
  explain(paging: P): string;
  /** The argument that says where a page starts, if that page needs one. */
  startArgument(paging: P, position: PagePosition): { at: Place; value: Json } | undefined;
  /** What changes in the position after a page, beside its offset. Null if that was the last page. */
  advance(paging: P, from: PagePosition, page: PageAnswer): Partial<PagePosition> | null;
  /** How many items at the start of the answer have been given before. None by default. */
  overlapOf?(position: PagePosition): number;
  /** The cursor to select with each page. */
  cursorOf?(paging: P): CursorPath;
  /** For a style that numbers its pages, the first number. Undefined if only the server can say. */
  firstPageOf?(paging: P): number | undefined;
  /** Each request reads from the start again, for longer. */
  rereads?: boolean;
}

/** What a schema says of one list, with none of graphql's own types: the pages load the styles too. */
export interface PagingEvidence {
  /** The argument with one of these folded names, which are in order of preference. */
  named: (names: string[]) => PagingArgument | undefined;
  /** The same, among the arguments that take a number. */
  numberNamed: (names: string[]) => PagingArgument | undefined;
  /** The page size that goes with an argument. `preferred` are tried before the usual names. */
  sizeAt: (beside?: PagingArgument, preferred?: string[]) => Place | undefined;
  hasNextAt?: Path;
  cursor?: CursorPath;
  /** From an item to its row's id. */
  idAt?: Path;
}

export interface PagingArgument {
  at: Place;
  isRequired: boolean;
  defaultValue: unknown;
  takesRowId: boolean;
}

export type PagePosition = {
  /** Rows passed so far. */
  offset: number;
  /** The page size that the server has accepted. */
  size: number;
  cursor?: Json;
  firstPage?: number;
};

/** A page that the server has given, and has not called the last. */
export interface PageAnswer {
  /** How many of its items are new. */
  count: number;
  /** It is empty, or it is short and reaches the total. Being short proves nothing: it may have been capped. */
  isExhausted: boolean;
  cursor: Json | undefined;
}
