import type { DocumentNode } from 'graphql';
import { useDeferredValue, useMemo, useState } from 'react';
import { isBlank } from '@/lib/features/workbench/operationAt';
import type { QueryTab } from '@/lib/features/workbench/query';
import { parseForTree } from '@/lib/features/workbench/tickBranch';

/**
 * A tab's text as it last parsed, so that the tree and the form hold still while a line is half typed.
 * It may lag behind the typing. Running never does: that parses the text itself.
 */
export function useParsed(tab: QueryTab): { parsed: DocumentNode | undefined; isReadable: boolean } {
  const { id, query } = useDeferredValue(tab);
  const current = useMemo(() => parseForTree(query.document), [query.document]);
  const isReadable = current !== undefined || isBlank(query.document);
  const [last, setLast] = useState({ id, parsed: current });
  if (id !== last.id || (isReadable && current !== last.parsed)) setLast({ id, parsed: current });
  return { parsed: last.parsed, isReadable };
}
