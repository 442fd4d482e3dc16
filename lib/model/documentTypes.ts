import type { Path } from '@/lib/values/paths';
import type { KeyField, ValueType } from '@/lib/values/valueType';

/** Pairs an input with the part of a record that holds its current value. */
export interface Twin {
  /** The name under which the value is read. Empty where the input only wraps the object that it is in. */
  from: string;
  /** Where the input takes one value of an object that is read, such as its id, the way to that. */
  pick?: Path;
  /** The collection whose key is picked. */
  keyOf?: KeyField;
  /** For an input object, the twins of its inputs. */
  parts?: Record<string, Twin>;
  /** For a union, the `parts` of each member. An item of any other type cannot be written back. */
  members?: Record<string, Record<string, Twin>>;
  /** The part that is an embedded object's own id. */
  id?: string;
  /** It is nested too deep to be read, so it is known only while it is empty. */
  isCut?: boolean;
  /** Inside an input that says nothing of its shape: the type of a plain value, and whether objects come as a list. */
  type?: ValueType;
  isList?: boolean;
}

/** An argument that chooses between a record's draft and its published version. */
export interface Stage {
  argument: string;
  draft: string | boolean;
  live: string | boolean;
}
