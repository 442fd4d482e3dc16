import type { GraphQLSchema } from 'graphql';
import { memoised } from '@/lib/values/memo';
import { wordsOf } from '@/lib/values/words';
import { singular } from '../names';
import type { Path } from '../types';
import { fieldsOf, type OutputField, type RootField } from './graph';

/** A prefix ends at an underscore or a capital. */
const PREFIX = /^[A-Za-z][a-z\d]*(_+|(?=[A-Z]))/;

/** What a gateway or a source's settings put before every query and mutation, but before no type: `cms_`. */
const rootPrefixOf = memoised((schema: GraphQLSchema): string => {
  const [query, mutation] = [schema.getQueryType(), schema.getMutationType()];
  if (!query || !mutation) return '';
  const prefixes = [...fieldsOf(query), ...fieldsOf(mutation)]
    .filter(({ name }) => !/^(_|nodes?$)/.test(name))
    .map(({ name }) => PREFIX.exec(name)?.[0] ?? '');
  const [prefix = '', another] = new Set(prefixes);
  if (another !== undefined) return '';
  const word = singular(wordsOf(prefix)[0] ?? '');
  const isNoun = Object.keys(schema.getTypeMap()).some((name) => wordsOf(name).map(singular).includes(word));
  return isNoun ? '' : prefix;
});

/** A field under a root. It goes by its name without the common prefix, and is called by its path. */
export function rootField(schema: GraphQLSchema, path: Path, field: OutputField): RootField {
  const prefix = rootPrefixOf(schema);
  const names = path.map((name, depth) =>
    depth === 0 && name.startsWith(prefix) ? name.slice(prefix.length) : name,
  );
  const name = names.at(-1) ?? field.name;
  return { id: path.join('.'), path, names, field: name === field.name ? field : { ...field, name } };
}
