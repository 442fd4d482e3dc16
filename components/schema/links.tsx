import { type GraphQLType, getNamedType } from 'graphql';
import { createContext, type ReactElement, use } from 'react';
import { withParameters } from '@/lib/features/navigation/routes';

/** The id of the host whose schema is shown, which every link carries. */
export const SchemaHost = createContext('');

/** The address of a coordinate such as `Post` or `Query.posts(first:)`. An argument is shown with its field. */
export function hrefOf(host: string, coordinate: string): string {
  const [typeName, field] = coordinate.split(/[.(]/);
  return `#${withParameters(`/schema/${typeName}`, { host, field })}`;
}

export function changesHref(host: string): string {
  return `#${withParameters('/schema', { host, view: 'changes' })}`;
}

export function CoordinateLink({ to, children = to }: { to: string; children?: string }): ReactElement {
  return <a href={hrefOf(use(SchemaHost), to)}>{children}</a>;
}

/** A type as it is written, such as `[Post!]!`, with its name as a link. */
export function TypeLink({ type }: { type: GraphQLType }): ReactElement {
  const { name } = getNamedType(type);
  const [opening, closing] = String(type).split(name);
  return (
    <>
      {opening}
      <CoordinateLink to={name} />
      {closing}
    </>
  );
}
