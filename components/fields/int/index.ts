import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const intWidget: Widget<'int'> = { ...numberWidget, name: 'Integer', width: 100 };
