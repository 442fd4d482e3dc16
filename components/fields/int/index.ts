import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'int'> = { ...numberWidget, name: 'Integer', width: 100 };
