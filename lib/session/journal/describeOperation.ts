import { type FieldNode, Kind, visit } from 'graphql';
import type { ChosenOperation } from '@/lib/transport/chooseOperation';
import type { Value, Variables } from '@/lib/values/json';
import { evaluate } from '@/lib/values/literal';
import { isSecretKey } from '@/lib/values/secrets/inText';
import type { ChangeSubject } from './change';

/**
 * A typed mutation as the journal holds it. Its text is not kept, as a secret could stand anywhere in that:
 * each argument is kept under its own name, by which a secret can be told.
 */
export function describeOperation({
  query,
  variables = {},
}: ChosenOperation): ChangeSubject & { after: Variables; secrets: string[] } {
  const fields: FieldNode[] = [];
  const [operation] = query.definitions;
  if (operation?.kind === Kind.OPERATION_DEFINITION) {
    fields.push(...operation.selectionSet.selections.filter((node) => node.kind === Kind.FIELD));
  }

  const after: [string, Value][] = [];
  const secrets: string[] = [];
  visit(query, {
    Field(field) {
      for (const { name, value } of field.arguments ?? []) {
        const place = `${(field.alias ?? field.name).value}.${name.value}`;
        after.push([place, evaluate(value, variables)]);
        if (isSecretKey(name.value)) secrets.push(place);
      }
    },
  });
  const resourceId = fields.map(({ name }) => name.value).join(', ');
  return {
    kind: 'operation',
    resourceId,
    key: null,
    label: null,
    before: null,
    after: Object.fromEntries(after),
    secrets,
  };
}
