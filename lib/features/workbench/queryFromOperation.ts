import type { Operation } from '@/lib/transport/types';
import { maskSecretsIn } from '@/lib/values/secrets/inValues';
import { standIn } from '@/lib/values/standIn';
import type { NamedTypes } from '@/lib/values/valueType';
import { newQuery, type Query } from './query';
import { withStandIns } from './standIns';
import { literalJson } from './templates';

/** An operation that a table or a form made, as a tab. Its secrets and files are named, and not carried. */
export function queryFromOperation({ document, variables = {} }: Operation, types: NamedTypes): Query {
  if (Object.keys(variables).length === 0) return newQuery({ document });
  const fields = Object.values(types.inputs).flatMap((input) => input.fields);
  const secretFields = fields.filter(({ type }) => type.kind === 'secret').map(({ name }) => name);
  const concealed = maskSecretsIn(variables, secretFields, (name) => standIn('secret', name));
  return newQuery({ document, variables: literalJson(withStandIns(concealed).json) });
}
