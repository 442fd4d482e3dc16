import type { Json } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import type { Call, PagedList, Path, Place, RowLocation, Selection, Slot } from './callTypes';
import type { Twin } from './documentTypes';

/** A create, an update or a delete of one record. */
export interface Write {
  call: Call;
  /** Empty for a create, and for a singleton's update. */
  key: Slot[];
  fields: WriteField[];
  /** The input looks like a full replacement: what it leaves out may be erased. */
  replaces: boolean;
  /** It takes a filter and has no row cap, so the list must first find one row by the same filter. */
  guard?: { filterAt: Place; listArgument: string };
  /** The flag that saves a record as a draft, and how to tell that it is one. */
  draft?: { flagAt: Place; statusField: string; draftValue: string };
  /** It always writes a record's draft, and never its published version. */
  savesDraft?: boolean;
  /** It takes a variant, and acts on the default one all the same. */
  ignoresVariant?: boolean;
  result: PayloadShape;
  /** A create whose answer cannot be null, so its failure loses the answers of every other mutation in the request. */
  spoilsOthers?: boolean;
  bulk?: BulkWrite;
}

/** A mutation that takes a list of what a `Write` takes once. */
export interface BulkWrite {
  call: Call;
  /** The argument that takes the list. */
  argument: string;
  /** An item is the value of one of the single mutation's arguments, or an object of several. */
  item: string | string[];
  result: PayloadShape;
  /** It promises to write all rows or none, and to answer with them in order. */
  isAtomic?: boolean;
}

export interface FormField extends InputField {
  /** The row holds its current value: in the field of the same name, unless it has a twin. */
  readable: boolean;
  twin?: Twin;
}

export interface WriteField extends FormField {
  at: Place;
  /** It is sent with every write: the input requires it, or would reset it to a default. */
  alwaysSent: boolean;
  /** The server has been seen to erase it when it is left out. */
  isResent?: boolean;
  /** Not for the user to fill in: a key, a version, or a foreign key that its relation stands for. */
  hidden: boolean;
  /** What has to be selected of the row for its twin. */
  reads?: { path: Path; selection: Selection; paged?: PagedList };
  /** The inputs inside it that nothing readable stands for, dotted. Sending it may erase them. */
  unreadParts?: string[];
  /** It adds to a value or takes from it, as `addTags` does, and replaces nothing. */
  isIncremental?: boolean;
  /** A key that names no record would create one. */
  mayCreate?: boolean;
  /** For a relation, where the other record's key goes: from `at`, or from each item of a list there. */
  referenceKey?: Slot[];
  /** What empties it: for a to-one relation, and wherever a plain null would not. */
  clear?: { at: Place; value: Json };
}

/** How to add records to a to-many relation, or take them out. */
export interface Linker {
  /** A mutation of its own. Without one, it is part of the collection's update. */
  mutation?: Write;
  /** The list that takes the other records. */
  at: Place;
  /** Where their keys go, from each item of that list. */
  key: Slot[];
  /** The list stands for the whole relation. */
  replaces: boolean;
}

/** What to select of a mutation's answer, and how it reports failure. */
export interface PayloadShape {
  selection: Selection;
  row?: RowLocation;
  /** Each holds a message, an error object, or a list of those. */
  errorsAt: Path[];
  successAt?: Path;
  /** Where `successAt` holds an enum and not a boolean, the values that mean failure. */
  failureValues?: string[];
  messageAt?: Path;
  /** The number of rows written. */
  countAt?: Path;
  /** The members of a union that mean failure. */
  failureTypes: string[];
  /** The answer is null even when all went well. */
  isVoid?: boolean;
}
