import { KeyInput } from '../shared/LineInput';
import { KeyCell, KeyView } from '../shared/TextShow';
import type { Widget } from '../shared/widget';

export const widget: Widget<'id'> = {
  name: 'ID',
  Cell: KeyCell,
  View: KeyView,
  Input: KeyInput,
  Filter: KeyInput,
  width: 110,
  isInline: true,
};
