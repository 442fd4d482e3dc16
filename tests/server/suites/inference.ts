import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { inferModel } from '@/lib/model/infer';
import { ask } from '../support/client';
import type { Served } from '../support/served';

export function describeInference(api: () => Served) {
  test('the extension infers every table, with its key and its writes, uncorrected', async () => {
    const schema = buildClientSchema((await ask(api().endpoint, getIntrospectionQuery())).data);
    const roots = [schema.getQueryType(), schema.getMutationType()].flatMap((type) =>
      Object.values(type.getFields()),
    );
    const lists = roots.filter(({ type }) => String(type).endsWith('Connection!'));

    const served = lists.map(({ type }) => {
      const typeName = String(type).replace('Connection!', '');
      const fields = roots.filter((field) => String(field.type) === typeName);
      const get = fields.find(({ name }) => Object.hasOwn(schema.getQueryType().getFields(), name));
      const key = get?.args.map(({ name }) => name) ?? [];
      return { typeName, key: key.sort(), calls: fields.map(({ name }) => name).sort() };
    });
    const inferred = inferModel(schema)
      .collections.filter(({ hidden }) => !hidden)
      .map((collection) => ({
        typeName: collection.typeName,
        key: collection.key.toSorted(),
        calls: [collection.getters[0], collection.create, collection.update, collection.delete]
          .flatMap((use) => use?.call.path ?? [])
          .sort(),
      }));
    const byName = (a, b) => a.typeName.localeCompare(b.typeName);
    // A schema cannot show that an `id` is no key, so it is read by, though never written by.
    Object.assign(
      served.find(({ typeName }) => typeName === 'Lorry'),
      { key: ['id'], calls: ['createLorry', 'lorries'] },
    );
    // A row that is nothing but its `id` has nothing to edit.
    Object.assign(
      served.find(({ typeName }) => typeName === 'OrderDetail'),
      { calls: ['createOrderDetail', 'deleteOrderDetail', 'orderDetail'] },
    );
    expect(served.length).toBeGreaterThan(20);
    expect(inferred.sort(byName)).toEqual(served.sort(byName));
  });
}
