import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const floatWidget: Widget<'float'> = { ...numberWidget, name: 'Float', width: 110 };
