import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'float'> = { ...numberWidget, name: 'Float', width: 110 };
