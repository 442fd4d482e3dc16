import { visit } from 'graphql';
import { parseJson } from '@/lib/values/jsonText';
import type { Hider } from '@/lib/values/secrets/byValue';
import { rangeOf, tryParse } from './operationAt';
import type { Query } from './query';
import { fillJson } from './templates';

// In text that does not parse, a name cannot be told from a value, so all of it is searched.

/** A query without the credentials that `hider` knows, under whatever name they were pasted. */
export function withCredentialsHidden(query: Query, hider: Hider): Query {
  return {
    ...query,
    document: hiddenInDocument(query.document, hider),
    variables: hiddenInJson(query.variables, hider),
    payload: query.payload && hiddenInJson(query.payload, hider),
    path: hider.inText(query.path),
    headers: query.headers.map(({ name, value }) => ({ name, value: hider.inText(value) })),
  };
}

export function hiddenInJson(text: string, { inCode, inText }: Hider): string {
  const isSound = /^\s*[[{]/.test(text) && parseJson(fillJson(text, () => '0')).problem === undefined;
  return isSound ? inCode(text) : inText(text);
}

function hiddenInDocument(text: string, { inCode, inText }: Hider): string {
  const document = tryParse(text);
  if (!document) return inText(text);
  const enumsAt: number[] = [];
  visit(document, { EnumValue: (node) => void enumsAt.push(rangeOf(node).from) });
  return inCode(text, enumsAt);
}
