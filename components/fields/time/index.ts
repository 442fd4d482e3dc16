import { momentWidget } from '../shared/momentWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'time'> = { ...momentWidget, name: 'Time', width: 110, isShort: true };
