import { useQuery } from '@tanstack/react-query';
import { createContext } from 'react';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import type { Language } from '@/lib/operations/languages';
import { loadLanguages } from '@/lib/operations/languages';
import type { ValueType } from '@/lib/values/valueType';

/** The language that the table is in, where records hold a list of translations. A record opens in it. */
export const TableLanguage = createContext<string | undefined>(undefined);

/** The languages that the API offers for an input of this type. Undefined until that is known. */
export function useLanguages(type: ValueType): Language[] | undefined {
  const { host, model } = useApi();
  const { data, error } = useQuery({
    queryKey: queryKeys.data(host.id, 'languages', type),
    queryFn: ({ signal }) => loadLanguages({ model, execute: executeOn(host.id, { signal }) }, type),
  });
  // Those that a record has are still there to choose from.
  return data ?? (error ? [] : undefined);
}
