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

export type ItemType =
  | {
      kind: ScalarKind;
      /** The most digits it keeps after the point, where that is limited. */
      scale?: number;
    }
  | { kind: 'enum'; enum: Enum };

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
  nullable: boolean;
  hasDefault: boolean;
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

/** A table or a view. */
export interface Table {
  schema: string;
  name: string;
  description: string | null;
  typeName: string;
  /** The root fields that read one row and many. */
  singular: string;
  plural: string;
  columns: Column[];
  /** Empty where nothing tells rows apart. */
  key: Column[];
  relations: Relation[];
  isView: boolean;
  deletable: boolean;
  insertable: boolean;
}

export interface Catalog {
  tables: Table[];
  /** What was left out or renamed, and why. */
  notes: string[];
}

export function labelOf({ schema, name }: { schema: string; name: string }): string {
  return schema === 'public' ? name : `${schema}.${name}`;
}
