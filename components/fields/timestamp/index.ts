import { momentWidget } from '../shared/momentWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'timestamp'> = { ...momentWidget, name: 'Date and time', width: 230 };
