import type { FileParts } from '@/lib/values/storedFile';
import type { InputField, NamedTypes, ValueType } from '@/lib/values/valueType';
import type { Call, PagedList, Path, Selection, Slot } from './callTypes';
import type { Stage } from './documentTypes';
import type { FilterOperator } from './operators';
import type { Count, FilterTable, Getter, NestedList, NestedListUse, StoredList, Sums } from './readTypes';
import type { Linker, PayloadShape, Write } from './writeTypes';

export type * from './callTypes';
export type * from './documentTypes';
export type { FilterOperator } from './operators';
export type * from './readTypes';
export type * from './writeTypes';

/** Raise it whenever inference or these types change: a stored model of another version is rebuilt. */
export const MODEL_VERSION = 10;

/** All that is known of an API, as plain data. */
export interface Model {
  version: number;
  types: NamedTypes;
  filters: FilterTable;
  nestedLists: NestedList[];
  collections: Collection[];
  singletons: Singleton[];
  actions: Action[];
  /** The key fields of each object type whose key is known, for a normalised cache. */
  keyFields: Record<string, string[]>;
  staleCorrections: StaleCorrection[];
}

/** The fields by which a person knows a record. */
export interface Caption {
  labelField?: string;
  /** It goes before a label that is a last name. */
  firstNameField?: string;
  /** The second line, such as an email or a code. */
  detailField?: string;
  /** Where the records are files. */
  file?: FileParts;
  /** The to-one relation whose file stands for the record. */
  pictureField?: string;
}

/** What collections and singletons share: enough to show a record and edit it. */
export interface Resource extends Caption {
  /** The dotted path of the query field, which stays the same as the schema grows. */
  id: string;
  name: string;
  typeName: string;
  description?: string;
  /** The fields that name one record. Empty for a singleton, and where no key is known. */
  key: string[];
  /** What else it takes to name a record, such as its language. */
  variants: VariantArgument[];
  /** Where its records have a draft and a published version. */
  stage?: Stage;
  fields: Field[];
  update?: Write;
}

/** An argument that chooses among the records that share a key, or says where they are to be found. */
export interface VariantArgument extends InputField {
  /** The row's field that says which variant the row is. */
  field?: string;
  /** The list cannot be read without it. Otherwise the server has a default. */
  isScope: boolean;
}

export interface Singleton extends Resource {
  get: Getter;
}

export interface Collection extends Resource {
  singularName: string;
  /** By the user's choice, or because a better list gives the same rows. */
  hidden: boolean;
  favourite: boolean;
  /** The number that holds the rows' order, where they can be reordered. */
  positionField?: string;
  /** To-many relations. A to-one relation is a field of kind `relation`. */
  relations: Relation[];
  list: StoredList;
  /** A query of its own for the total, where the list has none. */
  count?: Count;
  sums?: Sums;
  /** Ways to read one record, best first. */
  getters: Getter[];
  create?: Write;
  delete?: Write;
  explanations: Record<Topic, Explanation>;
}

/** Where a value is found in a row as the server sends it. */
export interface ValueLocation {
  name: string;
  path: Path;
  /** For rows of a union, the members that have it. */
  members?: string[];
}

export interface Field extends ValueLocation {
  type: ValueType;
  description?: string;
  deprecation?: string;
  secret: boolean;
  /** Long or costly: left out of tables until asked for. */
  heavy: boolean;
  defaultColumn: boolean;
  /** The server can sort by it. */
  sortable: boolean;
  /** The operators that the server can filter it by. */
  operators: FilterOperator[];
  /** Only a single record has it, so it cannot be a column. */
  recordOnly?: boolean;
  /** The to-one relation whose key it repeats. */
  foreignKeyOf?: string;
  /** What to select of an embedded object, which is shown as JSON. */
  selection?: Selection;
  /** It is a list that comes in pages. */
  paged?: PagedList;
  /** The arguments that ask for its source form, as GraphQL spells them. */
  sourceArguments?: string;
  /** How to read the records that it refers to. */
  reference?: ReferenceSource;
  derived?: Derivation;
}

/** A column that is worked out from a list: its size, or one value of its item in some language. */
export interface Derivation {
  /** What is asked for in place of the path's last step. */
  head: string;
  totalAt?: Path;
  translation?: { languageAt: Path; code: string; valueAt: Path };
}

export interface ReferenceSource {
  key: ValueLocation[];
  label?: ValueLocation;
  variant?: ValueLocation[];
  /** The rest of the caption, which a read does without where the server withholds it. */
  extra?: { caption: Caption; sources: ValueLocation[] };
}

export interface Relation {
  name: string;
  description?: string;
  /** The id of the collection that its rows belong to. */
  collection: string;
  /** The to-one field of those rows that points back. */
  inverse?: string;
  /** The parent's own field for it. Without one, the rows are filtered by `inverse`. */
  list?: NestedListUse;
  /** Where the parent gives the number of its rows, apart from the list. */
  countAt?: Path;
  link?: Linker;
  unlink?: Linker;
  /** The other records' to-many relation that holds the same links. */
  opposite?: string;
  /** Its rows only join the parent to the records that this to-one field of theirs refers to. */
  joinsTo?: string;
}

export interface Action {
  /** The dotted path of the mutation field. */
  id: string;
  name: string;
  description?: string;
  deprecation?: string;
  arguments: InputField[];
  call: Call;
  result: PayloadShape;
  /** The collections whose key it takes, and where. */
  targets: { collection: string; key: Slot[] }[];
}

export type OperationSlot = 'get' | 'create' | 'update' | 'delete';
export type Topic =
  OperationSlot | 'list' | 'paging' | 'total' | 'key' | 'label' | 'filter' | 'search' | 'sort';

export interface Explanation {
  /** Why this was inferred, or why nothing was. */
  why: string;
  /** What a correction could name instead: dotted operation fields, or field names. */
  candidates: string[];
}

export interface StaleCorrection {
  collection: string;
  /** The member of the correction that no longer fits, or `collection` for all of it. */
  part: OperationSlot | 'collection' | 'key' | 'label' | 'kinds';
  reason: string;
}
