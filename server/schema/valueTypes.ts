import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLOutputType,
  type GraphQLScalarType,
  GraphQLString,
} from 'graphql';
import { memoised } from '@/lib/values/memo';
import type { Enum, ItemType, ScalarKind, ValueType } from '../catalog/model';
import { type Operator, operatorsFor } from '../sql/operators';
import { FileType, UploadScalar } from '../values/files';
import { JsonScalar } from '../values/json';
import * as scalars from '../values/scalars';
import { fieldsFrom } from './fieldsFrom';

const SCALARS: Record<ScalarKind, GraphQLScalarType> = {
  text: GraphQLString,
  other: GraphQLString,
  boolean: GraphQLBoolean,
  int: GraphQLInt,
  real: scalars.FloatScalar,
  double: scalars.FloatScalar,
  bigInt: scalars.BigIntScalar,
  decimal: scalars.DecimalScalar,
  uuid: scalars.UuidScalar,
  date: scalars.DateScalar,
  time: scalars.TimeScalar,
  dateTime: scalars.DateTimeScalar,
  localDateTime: scalars.LocalDateTimeScalar,
  json: JsonScalar,
  file: UploadScalar,
};

const enumType = memoised(
  ({ typeName, description, labels }: Enum) =>
    new GraphQLEnumType({
      name: typeName,
      description,
      values: Object.fromEntries(
        [...labels].map(([name, label]) => [
          name,
          { value: label, description: isSpelledOut(name, label) ? label : undefined },
        ]),
      ),
    }),
);

/** True unless the name is just the label in capitals. */
function isSpelledOut(name: string, label: string): boolean {
  return name !== label.toUpperCase().replaceAll(' ', '_');
}

function leafType(type: ItemType): GraphQLScalarType | GraphQLEnumType {
  return type.kind === 'enum' ? enumType(type.enum) : SCALARS[type.kind];
}

/** A list's items are nullable, as PostgreSQL cannot declare that they are not. */
export function inputType(type: ValueType): GraphQLInputType & GraphQLOutputType {
  return type.kind === 'list' ? new GraphQLList(leafType(type.item)) : leafType(type);
}

export function outputType(type: ValueType): GraphQLOutputType {
  return type.kind === 'file' ? FileType : inputType(type);
}

const filtersOf = memoised((_leaf: object) => new Map<string, GraphQLInputObjectType>());

export function valueFilterType(type: ValueType): GraphQLInputObjectType {
  const leaf = leafType(type.kind === 'list' ? type.item : type);
  const name = `${type.kind === 'file' ? FileType : leaf}${type.kind === 'list' ? 'List' : ''}Filter`;
  const operands: Record<Operator['takes'], GraphQLInputType> = {
    value: leaf,
    item: leaf,
    values: new GraphQLList(new GraphQLNonNull(leaf)),
    text: GraphQLString,
    flag: GraphQLBoolean,
  };
  const filter =
    filtersOf(leaf).get(name) ??
    new GraphQLInputObjectType({
      name,
      fields: fieldsFrom(
        Object.entries(operatorsFor(type)).map(([field, operator]) => ({ field, ...operator })),
        ({ takes, description }) => ({ type: operands[takes], description }),
      ),
    });
  filtersOf(leaf).set(name, filter);
  return filter;
}
