import { numberWidget } from '../shared/numberWidget';
import type { Widget } from '../shared/widget';

export const widget: Widget<'bigInt'> = { ...numberWidget, name: 'Big integer', width: 170 };
