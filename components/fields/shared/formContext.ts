import { type ComponentType, createContext, use } from 'react';
import type { Problem } from '@/lib/values/check';
import type { Value, Variables } from '@/lib/values/json';
import type { InputField, Kind, ScalarKind } from '@/lib/values/valueType';
import type { InputProps } from './widget';

/** The user's choice of widget, by field name; dotted for a field inside another. */
export type Kinds = Partial<Record<string, Kind>>;

export interface FieldGridProps {
  fields: InputField[];
  /** By the name of the field that each stands above. */
  headings?: Record<string, string>;
  values: Variables;
  onChange: (values: Variables) => void;
  initial: Value | undefined;
  like: Value | undefined;
  problems: Problem[];
  place: string;
  disabled: boolean | undefined;
}

export interface Form {
  /** Lists and objects draw their insides with these two, which they cannot import without a cycle. */
  Fields: ComponentType<FieldGridProps>;
  Item: ComponentType<InputProps>;
  marksChanges: boolean;
  editsRecord?: boolean;
  kinds: Kinds;
  onKindChange?: (place: string, kind: ScalarKind) => void;
}

export const FormContext = createContext<Form | null>(null);

export function useForm(): Form {
  const form = use(FormContext);
  if (!form) throw new Error('An input must be rendered inside a form or a filter.');
  return form;
}
