import type { ReactElement } from 'react';
import { withoutNestedSecrets } from '@/lib/values/withoutSecrets';
import { JsonCell, JsonView } from '../json/JsonShow';
import { useFields } from '../shared/FieldsProvider';
import type { ShowProps, Widget } from '../shared/widget';
import { ObjectInput } from './ObjectInput';

export const widget: Widget<'object'> = {
  name: 'Object',
  Cell: ObjectCell,
  View: ObjectView,
  Input: ObjectInput,
  Filter: ObjectInput,
  width: 220,
};

function ObjectCell({ type, value }: ShowProps): ReactElement {
  return <JsonCell type={type} value={withoutNestedSecrets(value, type, useFields().types)} />;
}

function ObjectView({ type, value }: ShowProps): ReactElement {
  return <JsonView type={type} value={withoutNestedSecrets(value, type, useFields().types)} />;
}
