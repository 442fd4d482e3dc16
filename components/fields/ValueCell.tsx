import { memo, type ReactElement } from 'react';
import { kindFor, withKind } from '@/lib/values/kindFor';
import type { ValueType } from '@/lib/values/valueType';
import { widgetOf } from './registry';
import { Nothing } from './shared/Nothing';
import type { ValueProps } from './shared/widget';

/** A value on one line. */
export const ValueCell = memo(function Line({ type, value }: ValueProps): ReactElement | null {
  if (value === undefined) return null;
  if (value === null || value === '') return <Nothing value={value} />;
  const shown = withKind(type, kindFor(type, value));
  const { Cell } = widgetOf(shown.kind);
  return <Cell type={shown} value={value} Nested={Line} />;
});

export function alignOf(type: ValueType): 'start' | 'end' {
  return widgetOf(type.kind).align ?? 'start';
}

/** In pixels. */
export function defaultWidthOf(type: ValueType): number {
  return widgetOf(type.kind).width;
}
