import { TextOrImageCell } from '../file/FileCells';
import { LineInput } from '../shared/LineInput';
import { TextView } from '../shared/TextShow';
import type { Widget } from '../shared/widget';

export const widget: Widget<'text'> = {
  name: 'Text',
  Cell: TextOrImageCell,
  View: TextView,
  Input: LineInput,
  Filter: LineInput,
  width: 180,
  isInline: true,
};
