import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const decimalWidget: Widget<'decimal'> = { ...numberWidget, name: 'Decimal', width: 120 };
