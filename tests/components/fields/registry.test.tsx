import { expect, it } from 'vitest';
import { widgetOf } from '@/components/fields/registry';
import { allKinds } from '@/lib/values/kinds';

it.each(allKinds())('finds the widget for %s in the folder of that name', (kind) => {
  expect(widgetOf(kind), `Add components/fields/${kind}/index.ts, which exports a widget.`).toBeDefined();
});
