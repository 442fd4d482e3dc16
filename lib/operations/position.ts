import type { PagePosition } from '@/lib/model/paging/style';
import type { Json } from '@/lib/values/json';

/** Where a page starts, as plain JSON. Only `loadPage` makes and reads it. */
export type Position = PagePosition & {
  /** Pages passed so far. */
  pages: number;
  total?: Json;
  /** The server refused to sort by the key, so later pages must not either. */
  unordered?: boolean;
  /** Fingerprints of a few earlier pages and cursors, to notice a server that goes in circles. */
  seen: string[];
};
