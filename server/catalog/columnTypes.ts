import type { Column, Enum, ItemType, ScalarKind } from './model';
import { constantCase, Namespace, wordsOf } from './names';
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

type Typing = Pick<Column, 'type' | 'comparedAs' | 'needsCast' | 'nullable' | 'hasDefault'>;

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
    const common = {
      nullable: !column.notNull && !base.notNull,
      hasDefault: column.hasDefault || base.hasDefault,
      comparedAs: base.type.quoted,
      needsCast: base.type.id !== column.typeId,
    };
    const castTo = (comparedAs: string): typeof common => ({ ...common, comparedAs, needsCast: true });

    if (base.type.elementId && column.dimensions <= 1 && !identifies) {
      const item = this.#itemType(this.#baseOf(base.type.elementId, base.modifier));
      if (item.kind !== 'other' && item.kind !== 'file') return { ...common, type: { kind: 'list', item } };
    }
    if (base.type.quoted === 'pg_catalog.money') {
      return { ...castTo('numeric'), type: { kind: 'decimal', scale: this.#moneyScale } };
    }
    const type = this.#itemType(base);
    if (type.kind === 'other' || (identifies && (type.kind === 'json' || type.kind === 'file'))) {
      return { ...(base.type.isOrdered ? common : castTo('text')), type: { kind: 'other' } };
    }
    return { ...(type.kind === 'json' ? castTo('jsonb') : common), type };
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

  #itemType({ type, modifier }: Base): ItemType {
    if (type.labels) return { kind: 'enum', enum: this.#enumOf(type, type.labels) };
    const kind = KINDS[`${type.schema}.${type.name}`] ?? (type.isString ? 'text' : 'other');
    return { kind, scale: scaleOf(kind, modifier) };
  }

  #enumOf(type: PgType, labels: string[]): Enum {
    const values = new Namespace();
    const known = this.#enums.get(type) ?? {
      typeName: this.#names.forEnum(type),
      description: type.description,
      labels: new Map(labels.map((label) => [values.claim(constantCase(wordsOf(label))), label])),
    };
    this.#enums.set(type, known);
    return known;
  }
}

function scaleOf(kind: ScalarKind, modifier: number): number | undefined {
  if (modifier < 0) return undefined;
  // A numeric's scale is a signed number in the low 11 bits, after a header of 4.
  if (kind === 'decimal') return (((modifier - 4) & 0x7ff) ^ 0x400) - 0x400;
  return kind === 'time' || kind === 'dateTime' || kind === 'localDateTime' ? modifier : undefined;
}
