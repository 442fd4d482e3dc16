import type { ReactElement, ReactNode } from 'react';
import { ValueView } from '@/components/fields/ValueView';
import { findField, findRelation } from '@/lib/model/lookup';
import type { Resource } from '@/lib/model/types';
import { withFilesNamed } from '@/lib/values/files';
import { humanise } from '@/lib/values/humanise';
import type { Value, Variables } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import styles from './ValuesTable.module.css';

interface Props {
  caption?: string;
  resource: Resource | undefined;
  names: string[];
  /** A column for each, by its heading. */
  sides: Record<string, Variables>;
  /** Fields that hold a note in place of their value. */
  withheld?: string[];
}

/** Some of a record's fields, side by side as they were at different times. */
export function ValuesTable({ caption, resource, names, sides, withheld = [] }: Props): ReactNode {
  if (names.length === 0) return null;

  function cell(name: string, value: Value | undefined): ReactElement {
    if (value === undefined) return <em>not known</em>;
    const type = resource && !withheld.includes(name) ? typeOf(resource, name) : undefined;
    const plain: ValueType = {
      kind: typeof value === 'string' ? 'text' : 'json',
      scalar: '',
      nullable: true,
    };
    return <ValueView type={type ?? plain} value={withFilesNamed(value)} />;
  }

  return (
    <table className={styles.values}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {['Field', ...Object.keys(sides)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <tr key={name}>
            <th scope="row">{humanise(name)}</th>
            {Object.entries(sides).map(([heading, values]) => (
              <td key={heading}>{cell(name, own(values, name))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function typeOf(resource: Resource, name: string): ValueType | undefined {
  const relation = findRelation(resource, name);
  if (!relation) return findField(resource, name)?.type;
  return {
    kind: 'list',
    nullable: true,
    item: { kind: 'relation', collection: relation.collection, nullable: true },
  };
}
