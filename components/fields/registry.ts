import type { Kind } from '@/lib/values/valueType';
import type { Widget } from './shared/widget';

/** Each kind has a folder of its name, whose index exports its `widget`. A test checks that none is missing. */
const WIDGETS = Object.fromEntries(
  Object.entries(import.meta.glob('./*/index.{ts,tsx}', { eager: true, import: 'widget' })).map(
    ([path, widget]) => [path.split('/')[1], widget],
  ),
) as { [K in Kind]: Widget<K> };

/** Give the widget only a type of this same kind. */
export function widgetOf<K extends Kind>(kind: K): Widget<K> {
  return WIDGETS[kind];
}
