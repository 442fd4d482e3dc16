export type ScalarKind =
  | 'text'
  /** Any other type, served in its text form. */
  | 'other'
  | 'boolean'
  | 'int'
  | 'bigInt'
  | 'real'
  | 'double'
  | 'decimal'
  | 'uuid'
  | 'date'
  | 'time'
  | 'dateTime'
  | 'localDateTime'
  | 'json'
  | 'file';

export interface Enum {
  typeName: string;
  description: string | null;
  /** PostgreSQL's label for each GraphQL value. */
  labels: Map<string, string>;
}

export type ItemType = ({ kind: ScalarKind } & Bounds) | { kind: 'enum'; enum: Enum };

/** What a type would silently drop from a value, beyond what its kind says. */
export interface Bounds {
  /** The most digits it keeps after the point. */
  scale?: number;
  maxLength?: number;
  maxBytes?: number;
  /** It is `json`, which keeps the text that it is given. */
  isVerbatim?: boolean;
  /** For a type that is served as text, the types of what stands in that text. */
  inner?: { shape: 'array' | 'record' | 'range' | 'numbers'; types: ItemType[] };
}

export type ValueType = ItemType | { kind: 'list'; item: ItemType };

export interface Column {
  name: string;
  field: string;
  description: string | null;
  type: ValueType;
  /** The type as declared, spelled and quoted by PostgreSQL. */
  declaredAs: string;
  /** The type in which values are compared, likewise quoted, and whether the column needs a cast to it. */
  comparedAs: string;
  needsCast: boolean;
  /** The quoted schema of its comparison operators, where an extension has brought its own. */
  operatorSchema?: string;
  /** The type with no domain or length, quoted. Absent where the role may not name it. */
  baseType?: string;
  /** An interval of fewer fields or digits than any can have. Only PostgreSQL can say what fits. */
  isNarrowInterval: boolean;
  /** Its collation holds some different texts equal, and cannot match patterns. */
  isNondeterministic: boolean;
  /** A row may hold a null. That can be so even though a new row must not. */
  nullable: boolean;
  isRequired: boolean;
  hasDefault: boolean;
  /** The id of the sequence that its default draws from. */
  sequenceId?: string;
  insertable: boolean;
  updatable: boolean;
}

export interface Relation {
  field: string;
  target: Table;
  many: boolean;
  /** Related rows are those in which every pair is equal. */
  pairs: { own: Column; target: Column }[];
}

/** The types and mutations that go with a table, by their endings and their beginnings. */
export const HELPER_TYPES = [
  'Connection',
  'Edge',
  'Filter',
  'ListFilter',
  'OrderBy',
  'CreateInput',
  'Patch',
  'ChangeEvent',
] as const;
/** An enum that has one of these names keeps it. */
export const MINOR_HELPER_TYPES = [
  'Aggregate',
  'Totals',
  'Extremes',
  'Group',
  'GroupBy',
  'GroupKey',
  'UpdateInput',
  'UpsertInput',
] as const;
export const BULK_MUTATIONS = ['createMany', 'updateMany', 'upsertMany'] as const;

export type Helper = (typeof HELPER_TYPES | typeof MINOR_HELPER_TYPES | typeof BULK_MUTATIONS)[number];

/** A table or a view. */
export interface Table {
  schema: string;
  name: string;
  description: string | null;
  typeName: string;
  /** The root fields that read one row and many. */
  singular: string;
  plural: string;
  names: Record<Helper, string>;
  columns: Column[];
  /** Empty where nothing tells rows apart. */
  key: Column[];
  relations: Relation[];
  isView: boolean;
  deletable: boolean;
  insertable: boolean;
  /** The role may read where a row is stored. */
  canLocate: boolean;
  /** Its columns' names and types, as `signatureOf` gave them. */
  signature: string;
}

export interface Catalog {
  tables: Table[];
  /** The role may see who else is connected. */
  canSeeListeners: boolean;
  /** What was left out or renamed, and why. */
  notes: string[];
}

export function labelOf({ schema, name }: { schema: string; name: string }): string {
  return schema === 'public' ? name : `${schema}.${name}`;
}
