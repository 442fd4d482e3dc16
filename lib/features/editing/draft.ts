import type { JsonObject, Variables } from '@/lib/values/json';

/** Edits that have not been saved. It holds no secrets. */
export interface Draft {
  /** The fields that were edited. One that is absent from `values` was left out. */
  fields: string[];
  values: Variables;
  /** What those fields held when the editing began, to tell whether someone else has changed them since. */
  opened: JsonObject;
  at: number;
}
