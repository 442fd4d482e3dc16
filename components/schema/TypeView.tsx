import {
  type GraphQLNamedType,
  type GraphQLSchema,
  isAbstractType,
  isInputObjectType,
  isScalarType,
} from 'graphql';
import { type ReactElement, useMemo } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Notice } from '@/components/ui/Notice';
import { SafeLink } from '@/components/ui/SafeLink';
import { neighboursOf, type TypeReference } from '@/lib/features/schema/references';
import { coordinateOf, kindOf, membersOf } from '@/lib/model/schema/members';
import { Capped, Part } from './Capped';
import { Description } from './Description';
import { KindBadge } from './KindBadge';
import { CoordinateLink } from './links';
import { MemberRow } from './MemberRow';
import styles from './Schema.module.css';
import { TypeDiagram } from './TypeDiagram';

interface Props {
  schema: GraphQLSchema;
  references: TypeReference[];
  type: GraphQLNamedType;
  /** The member that a link pointed at. */
  field: string | null;
}

export function TypeView({ schema, references, type, field }: Props): ReactElement {
  const { name } = type;
  const kind = kindOf(schema, type);
  const members = membersOf(type);
  const { users, used } = useMemo(() => neighboursOf(schema, references, name), [schema, references, name]);
  const uses = references
    .filter(({ to, isField }) => to === name && isField)
    .map(({ coordinate }) => coordinate);
  const holders = references.filter(({ to, isField }) => to === name && !isField).map(({ from }) => from);
  const related = references.filter(({ from, isField }) => from === name && !isField).map(({ to }) => to);

  return (
    <>
      <header>
        <h2>{name}</h2>
        <KindBadge kind={kind} />
        {isInputObjectType(type) && type.isOneOf && <Badge>Exactly one field</Badge>}
      </header>
      <Description text={type.description} />
      {isScalarType(type) && type.specifiedByURL && (
        <p>
          <SafeLink href={type.specifiedByURL}>Its specification</SafeLink>
        </p>
      )}
      {field && !members.some((member) => member.name === field) && (
        <Notice tone="warning">
          The schema has no <code>{coordinateOf(name, field)}</code>.
        </Notice>
      )}
      {users.length + used.length > 0 && <TypeDiagram name={name} users={users} used={used} />}
      <Links title={kind === 'union' ? 'Members' : 'Implements'} coordinates={related} />
      {members.length > 0 && (
        <Part title={kind === 'enum' ? 'Values' : 'Fields'} count={members.length}>
          <ul className={styles.rows}>
            {members.map((member) => (
              <li
                key={member.name}
                aria-current={member.name === field}
                ref={member.name === field ? reveal : null}
              >
                <MemberRow member={member} coordinate={coordinateOf(name, member.name)} />
              </li>
            ))}
          </ul>
        </Part>
      )}
      <Links title={isAbstractType(type) ? 'Implemented by' : 'Member of'} coordinates={holders} />
      <Links title="Used by" coordinates={uses} />
    </>
  );
}

function Links({ title, coordinates }: { title: string; coordinates: string[] }): ReactElement {
  return (
    <Capped title={title} items={coordinates} className={styles.chips}>
      {(coordinate) => <CoordinateLink to={coordinate} />}
    </Capped>
  );
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'start' });
}
