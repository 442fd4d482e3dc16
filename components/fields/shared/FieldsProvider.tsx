import { createContext, use } from 'react';
import type { Json } from '@/lib/values/json';
import type { NamedTypes, Reference } from '@/lib/values/valueType';

export interface RecordPage {
  references: Reference[];
  /** The position of the next page, or null after the last. */
  next: Json | null;
}

/** All that the widgets know of a host. Keep the object stable: every cell redraws when it changes. */
export interface FieldsEnvironment {
  types: NamedTypes;
  endpoint: string;
  searchRecords: (
    collection: string,
    text: string,
    position: Json | null,
    signal: AbortSignal,
  ) => Promise<RecordPage>;
  /** Finds the label of a reference that came without one. Each cell asks, so it should cache. */
  labelOf?: (collection: string, reference: Reference) => Promise<string | null>;
  /** What to call a record that has no label, such as "Order 17". */
  numberedLabelOf?: (collection: string, reference: Reference) => string | null;
  hrefOf: (collection: string, reference: Reference) => string;
  /** Called in place of opening the file picker, which would close Firefox's popup. */
  onPickFile?: () => void;
}

export const FieldsProvider = createContext<FieldsEnvironment | null>(null);

export function useFields(): FieldsEnvironment {
  const environment = use(FieldsProvider);
  if (!environment) throw new Error('Fields must be rendered inside a <FieldsProvider>.');
  return environment;
}
