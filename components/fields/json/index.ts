import { KeyInput } from '../shared/LineInput';
import type { Widget } from '../shared/widget';
import { JsonInput } from './JsonInput';
import { JsonCell, JsonView } from './JsonShow';

export const widget: Widget<'json'> = {
  name: 'JSON',
  Cell: JsonCell,
  View: JsonView,
  Input: JsonInput,
  Filter: KeyInput,
  width: 220,
};
