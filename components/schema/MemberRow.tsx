import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/Badge';
import { defaultTextOf } from '@/lib/model/schema/defaults';
import { isDeprecated, type SchemaMember } from '@/lib/model/schema/members';
import { Description } from './Description';
import { CoordinateLink, TypeLink } from './links';
import styles from './Schema.module.css';

/** A field, enum value, argument or directive. With a `coordinate`, its name links to itself. */
export function MemberRow({
  member,
  coordinate,
}: {
  member: SchemaMember;
  coordinate?: string;
}): ReactElement {
  const { name, type, args = [], description, deprecationReason } = member;
  const defaultText = defaultTextOf(member);
  return (
    <>
      <code className={styles.signature} data-deprecated={isDeprecated(member)}>
        <b>{coordinate ? <CoordinateLink to={coordinate}>{name}</CoordinateLink> : name}</b>
        {type && (
          <>
            : <TypeLink type={type} />
          </>
        )}
        {defaultText !== undefined && ` = ${defaultText}`}
      </code>
      <Description text={description} />
      {isDeprecated(member) && (
        <div className={styles.deprecation}>
          <Badge tone="warning">Deprecated</Badge>
          <Description text={deprecationReason} />
        </div>
      )}
      {args.length > 0 && (
        <ul className={styles.arguments} aria-label={`Arguments of ${name}`}>
          {args.map((arg) => (
            <li key={arg.name}>
              <MemberRow member={arg} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
