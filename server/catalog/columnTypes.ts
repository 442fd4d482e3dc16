import { own } from '@/lib/values/json';
import { nameLabels } from './enumNames';
import type { Bounds, Column, Enum, ItemType, ScalarKind } from './model';
import type { PgCatalog, PgColumn, PgType } from './queries';
import type { TypeNames } from './typeNames';

const KINDS: Record<string, ScalarKind> = {
  'pg_catalog.bool': 'boolean',
  'pg_catalog.int2': 'int',
  'pg_catalog.int4': 'int',
  'pg_catalog.int8': 'bigInt',
  'pg_catalog.float4': 'real',
  'pg_catalog.float8': 'double',
  'pg_catalog.numeric': 'decimal',
  'pg_catalog.uuid': 'uuid',
  'pg_catalog.date': 'date',
  'pg_catalog.time': 'time',
  'pg_catalog.timestamptz': 'dateTime',
  'pg_catalog.timestamp': 'localDateTime',
  'pg_catalog.json': 'json',
  'pg_catalog.jsonb': 'json',
  'pg_catalog.bytea': 'file',
};

/** Types whose text is made of binary numbers. `vector` and `cube` come from extensions. */
const MADE_OF: Record<string, ScalarKind> = {
  point: 'double',
  line: 'double',
  lseg: 'double',
  box: 'double',
  path: 'double',
  polygon: 'double',
  circle: 'double',
  cube: 'double',
  vector: 'real',
};

type Comparing = Pick<Column, 'comparedAs' | 'needsCast' | 'operatorSchema'>;
type Typing = Comparing &
  Pick<Column, 'type' | 'baseType' | 'isNarrowInterval' | 'nullable' | 'isRequired' | 'hasDefault'>;

/** A type with its domains peeled off. */
interface Base {
  type: PgType;
  modifier: number;
  notNull: boolean;
  hasDefault: boolean;
}

/** Decides how each column's values are served. */
export class ColumnTypes {
  readonly #types: Map<string, PgType>;
  readonly #moneyScale: number;
  readonly #names: TypeNames;
  readonly #enums = new Map<PgType, Enum>();

  constructor({ types, moneyScale }: PgCatalog, names: TypeNames) {
    this.#types = new Map(types.map((type) => [type.id, type]));
    this.#moneyScale = moneyScale;
    this.#names = names;
  }

  /** A column that `identifies` rows must be one plain value, so there a file, a list or JSON is text. */
  of(column: PgColumn, identifies: boolean): Typing {
    const base = this.#baseOf(column.typeId, column.modifier);
    const element = base.type.elementId ? this.#baseOf(base.type.elementId, base.modifier) : undefined;
    const type = this.#servedAs(base, column.dimensions <= 1 ? element : undefined, identifies);
    const notNull = column.notNull || base.notNull;
    const hasDefault = column.hasDefault || base.hasDefault;
    const leaf = element ?? base;
    return {
      type,
      ...comparing(base.type, type, base.type.id !== column.typeId),
      baseType: base.type.canUseSchema ? base.type.quoted : undefined,
      isNarrowInterval: leaf.type.quoted === 'pg_catalog."interval"' && leaf.modifier >= 0,
      nullable: !notNull || column.isUnchecked,
      isRequired: notNull && !hasDefault,
      hasDefault,
    };
  }

  #servedAs(base: Base, element: Base | undefined, identifies: boolean): Column['type'] {
    if (element && !identifies) {
      const item = this.#itemType(element);
      if (item.kind !== 'other' && item.kind !== 'file') return { kind: 'list', item };
    }
    if (base.type.quoted === 'pg_catalog.money') return { kind: 'decimal', scale: this.#moneyScale };
    const type = this.#itemType(base);
    return identifies && (type.kind === 'json' || type.kind === 'file') ? { kind: 'other' } : type;
  }

  #baseOf(id: string, modifier: number): Base {
    const type = this.#types.get(id);
    if (!type) throw new Error(`The catalogue lacks the type ${id}.`);
    if (!type.domain) return { type, modifier, notNull: false, hasDefault: false };
    const { baseId, notNull, hasDefault } = type.domain;
    const base = this.#baseOf(baseId, type.domain.modifier);
    return {
      ...base,
      modifier: Math.max(base.modifier, modifier),
      notNull: base.notNull || notNull,
      hasDefault: base.hasDefault || hasDefault,
    };
  }

  #itemType(base: Base): ItemType {
    const { labels } = base.type;
    return labels ? { kind: 'enum', enum: this.#enumOf(base.type, labels) } : this.#scalarType(base);
  }

  #scalarType({ type, modifier }: Base): ItemType {
    const name = `${type.schema}.${type.name}`;
    const kind = KINDS[name] ?? (type.isString ? 'text' : 'other');
    return { kind, ...boundsOf(name, modifier), inner: this.#innerOf(type, modifier) };
  }

  #innerOf({ name, elementId, boundId, fields, isString }: PgType, modifier: number): Bounds['inner'] {
    const typeOf = (id: string, inner = -1): ItemType => this.#scalarType(this.#baseOf(id, inner));
    if (elementId) return { shape: 'array', types: [typeOf(elementId, modifier)] };
    if (boundId) return { shape: 'range', types: [typeOf(boundId)] };
    if (fields)
      return { shape: 'record', types: fields.map((field) => typeOf(field.typeId, field.modifier)) };
    const kind = own(MADE_OF, name);
    return kind && !isString ? { shape: 'numbers', types: [{ kind }] } : undefined;
  }

  #enumOf(type: PgType, labels: string[]): Enum {
    const known = this.#enums.get(type) ?? {
      typeName: this.#names.forEnum(type),
      description: type.description,
      labels: nameLabels(labels),
    };
    this.#enums.set(type, known);
    return known;
  }
}

function comparing(base: PgType, { kind }: Column['type'], isDomain: boolean): Comparing {
  const castTo = (comparedAs: string): Comparing => ({ comparedAs, needsCast: true });
  const { quoted, operatorSchema, canUseSchema } = base;
  const hasOwnOperators = operatorSchema !== null && operatorSchema !== 'pg_catalog';
  if (quoted === 'pg_catalog.money') return castTo('numeric');
  if (kind === 'json') return castTo('jsonb');
  if (kind === 'other' && operatorSchema === null) return castTo('text');
  // What is in a schema that the role may not use cannot be named.
  if (!canUseSchema && kind !== 'list' && (hasOwnOperators || isDomain)) return castTo('text');
  return {
    comparedAs: quoted,
    needsCast: isDomain && canUseSchema,
    operatorSchema: hasOwnOperators ? operatorSchema : undefined,
  };
}

function boundsOf(name: string, modifier: number): Bounds {
  // The modifier of a numeric and of a text has a header of 4.
  const stated = modifier < 0 ? undefined : modifier - 4;
  switch (name.replace(/^pg_catalog\./, '')) {
    case 'numeric':
      // Its scale is a signed number in the low 11 bits.
      return { scale: stated === undefined ? undefined : ((stated & 0x7ff) ^ 0x400) - 0x400 };
    case 'time':
    case 'timetz':
    case 'timestamp':
    case 'timestamptz':
      return { scale: modifier < 0 ? 6 : modifier };
    case 'interval':
      return { scale: Math.min(6, modifier & 0xffff) };
    case 'varchar':
      return { maxLength: stated };
    case 'name':
      return { maxBytes: 63 };
    case 'json':
      return { isVerbatim: true };
    default:
      return {};
  }
}
