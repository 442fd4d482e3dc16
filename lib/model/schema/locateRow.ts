import { type GraphQLNamedType, isInterfaceType, isObjectType, isUnionType } from 'graphql';
import { memoised } from '@/lib/values/memo';
import type { Path } from '../types';
import { conditionOn, isDeprecated, isLeaf, isList, plainFieldsOf, typeOf } from './graph';
import { isEntity } from './rowShape';

const PAYLOAD_NAME = /(Payload|Result|Response|Output|Success)$/;
const BYSTANDER = /^(query|viewer|actor|me)$|errors?$|edge$/i;

/** A record that an answer can hold. */
export interface PayloadRecord {
  type: GraphQLNamedType;
  at: Path;
  isMany: boolean;
}

/** The type itself, and what it holds if it is a payload, an envelope or a union. Nearest first. */
export const payloadRecordsOf = memoised((type: GraphQLNamedType): PayloadRecord[] => {
  const found: PayloadRecord[] = [{ type, at: [], isMany: false }];
  for (const outer of found) {
    if (outer.at.length === 2) break;
    for (const inner of contentsOf(outer.type)) {
      found.push({ type: inner.type, at: [...outer.at, ...inner.at], isMany: outer.isMany || inner.isMany });
    }
  }
  return found;
});

/** Where an answer of one type holds a record of another. */
export function locate(answer: GraphQLNamedType, wanted: GraphQLNamedType): PayloadRecord | undefined {
  const direct = payloadRecordsOf(answer).find(({ type }) => type === wanted);
  if (direct || !isInterfaceType(answer) || !isObjectType(wanted)) return direct;
  return wanted.getInterfaces().includes(answer)
    ? { type: wanted, at: [conditionOn(wanted)], isMany: false }
    : undefined;
}

/** True for an object that reports on an operation, as opposed to a record. */
export const isPayload = memoised((type: GraphQLNamedType): boolean => {
  const fields = plainFieldsOf(type);
  const isNamedSo = fields.length <= 5 && PAYLOAD_NAME.test(type.name);
  return isNamedSo || fields.some(({ name }) => name === 'clientMutationId') || !isEntity(type);
});

function contentsOf(type: GraphQLNamedType): PayloadRecord[] {
  if (isUnionType(type)) {
    return type.getTypes().map((member) => ({ type: member, at: [conditionOn(member)], isMany: false }));
  }
  if (!isPayload(type)) return [];
  return plainFieldsOf(type)
    .filter((field) => !isLeaf(field) && !BYSTANDER.test(field.name))
    .sort((a, b) => Number(isList(a) || isDeprecated(a)) - Number(isList(b) || isDeprecated(b)))
    .map((field) => ({ type: typeOf(field), at: [field.name], isMany: isList(field) }));
}
