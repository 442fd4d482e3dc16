import { momentWidget } from '../shared/momentWidget';
import type { Widget } from '../shared/widget';

export const timestampWidget: Widget<'timestamp'> = { ...momentWidget, name: 'Date and time', width: 230 };
