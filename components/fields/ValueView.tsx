import type { ReactElement } from 'react';
import { kindFor, withKind } from '@/lib/values/kindFor';
import { widgetOf } from './registry';
import { Nothing } from './shared/Nothing';
import type { ValueProps } from './shared/widget';

/** The whole of a value, read-only. */
export function ValueView({ type, value }: ValueProps): ReactElement {
  if (value === undefined || value === null || value === '') return <Nothing value={value} />;
  const shown = withKind(type, kindFor(type, value));
  const { View } = widgetOf(shown.kind);
  return <View type={shown} value={value} Nested={ValueView} />;
}
