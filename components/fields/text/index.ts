import { LineInput } from '../shared/LineInput';
import { TextCell, TextView } from '../shared/TextShow';
import type { Widget } from '../shared/widget';

export const widget: Widget<'text'> = {
  name: 'Text',
  Cell: TextCell,
  View: TextView,
  Input: LineInput,
  Filter: LineInput,
  width: 180,
  isInline: true,
};
