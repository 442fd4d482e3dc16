import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'decimal'> = { ...numberWidget, name: 'Decimal', width: 120 };
