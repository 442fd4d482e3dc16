import { type GraphQLSchema, isSpecifiedDirective } from 'graphql';
import type { ReactElement } from 'react';
import { isDeprecated, membersByCoordinate, membersOf, rootsOf } from '@/lib/model/schema/members';
import { counted } from '@/lib/values/counted';
import { Capped } from './Capped';
import { Description } from './Description';
import { CoordinateLink } from './links';
import { MemberRow } from './MemberRow';
import styles from './Schema.module.css';

export function Overview({ schema, flaws }: { schema: GraphQLSchema; flaws: string[] }): ReactElement {
  const directives = schema.getDirectives().filter((directive) => !isSpecifiedDirective(directive));
  const deprecated = [...membersByCoordinate(schema)].filter(([, member]) => isDeprecated(member));
  return (
    <>
      <header>
        <h2>Overview</h2>
      </header>
      <Description text={schema.description} />
      <Capped title="Where operations start" items={rootsOf(schema)} className={styles.cards}>
        {(root) => (
          <>
            <CoordinateLink to={root.name} />
            <p>{counted(membersOf(root).length, 'field')}</p>
          </>
        )}
      </Capped>
      <Capped title="Directives" items={directives} className={styles.rows}>
        {({ name, description, args, locations }) => (
          <>
            <MemberRow member={{ name: `@${name}`, description, args }} />
            <p className={styles.description}>
              On {locations.join(', ').toLowerCase().replaceAll('_', ' ')}.
            </p>
          </>
        )}
      </Capped>
      <Capped title="Deprecated" items={deprecated} className={styles.rows}>
        {([coordinate, { deprecationReason }]) => (
          <>
            <code>
              <CoordinateLink to={coordinate} />
            </code>
            <Description text={deprecationReason} />
          </>
        )}
      </Capped>
      <Capped title="Flaws that were worked round" items={[...new Set(flaws)]} className={styles.rows}>
        {(flaw) => flaw}
      </Capped>
    </>
  );
}
