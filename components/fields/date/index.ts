import { momentWidget } from '../shared/momentWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'date'> = { ...momentWidget, name: 'Date', width: 120, isShort: true };
