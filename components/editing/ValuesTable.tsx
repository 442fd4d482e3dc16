import type { ReactElement, ReactNode } from 'react';
import { LaidOut } from '@/components/fields/LaidOut';
import { useApi } from '@/components/state/Api';
import { findField, findRelation } from '@/lib/model/lookup';
import type { Model, Resource } from '@/lib/model/types';
import { isLabelledReference } from '@/lib/operations/form';
import { linkedCollectionOf } from '@/lib/operations/prepareLinks';
import { withFilesNamed } from '@/lib/values/files';
import { itemsOf } from '@/lib/values/formValues';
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
  const { model } = useApi();
  if (names.length === 0) return null;

  function cell(name: string, value: Value | undefined): ReactElement {
    if (value === undefined) return <em>not known</em>;
    const type = resource && !withheld.includes(name) ? typeOf(model, resource, name, value) : undefined;
    const plain: ValueType = {
      kind: typeof value === 'string' ? 'text' : 'json',
      scalar: '',
      nullable: true,
    };
    return <LaidOut type={type ?? plain} value={withFilesNamed(value)} />;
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

function typeOf(model: Model, resource: Resource, name: string, value: Value): ValueType | undefined {
  const relation = findRelation(resource, name);
  if (!relation) return findField(resource, name)?.type;
  const references = itemsOf(value).filter(isLabelledReference);
  if (references.length < itemsOf(value).length) return undefined;
  // A link across join rows names the far record, and comes with its label.
  const collection = references.some(({ label }) => label !== null)
    ? linkedCollectionOf(model, relation)
    : relation.collection;
  return { kind: 'list', nullable: true, item: { kind: 'relation', collection, nullable: true } };
}
