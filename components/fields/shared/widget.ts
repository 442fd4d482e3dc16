import type { ComponentType } from 'react';
import type { Problem } from '@/lib/values/check';
import type { Value } from '@/lib/values/json';
import type { Kind, ValueType } from '@/lib/values/valueType';

export type TypeOf<K extends Kind> = ValueType & { kind: K };

export interface ValueProps {
  type: ValueType;
  value: Value | undefined;
}

/** Null and left out are drawn alike for every kind, so a widget never sees them. */
export interface ShowProps<K extends Kind = Kind> {
  type: TypeOf<K>;
  value: NonNullable<Value>;
  /** Shows a value inside this one. */
  Nested: ComponentType<ValueProps>;
}

/** Spread on the element that takes the focus. */
export interface Control {
  id?: string;
  'aria-label': string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
  'aria-required'?: boolean;
  disabled?: boolean;
  autoFocus?: boolean;
}

export interface InputProps<K extends Kind = Kind> {
  type: TypeOf<K>;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  /** The value before any edit. An edit that is undone gives exactly this. */
  initial: Value | undefined;
  /** A value that the server sent, whose spelling and wire form an edit keeps. */
  like: Value | undefined;
  /** What emptying the input gives, in a kind that has no empty value. */
  blank: Value | undefined;
  /** Says which kind of nothing an empty input holds. */
  placeholder: string | undefined;
  control: Control;
  /** The dotted names of the fields that lead here. */
  place: string;
  /** Problems of the items or fields inside the value, by path from it. */
  problems: Problem[];
}

/** How one kind of value is shown and edited. */
export interface Widget<K extends Kind = Kind> {
  name: string;
  /** One line, in a table. */
  Cell: ComponentType<ShowProps<K>>;
  /** The whole value, read-only. */
  View: ComponentType<ShowProps<K>>;
  Input: ComponentType<InputProps<K>>;
  /** One line high, for a filter's operand. */
  Filter: ComponentType<InputProps<K>>;
  /** A column's width at first, in pixels. */
  width: number;
  align?: 'end';
  /** Can be edited inside a table's cell. */
  isInline?: boolean;
  /** Can share a line of a form with another. */
  isShort?: boolean;
}
