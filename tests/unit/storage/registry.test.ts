import { expect, it } from 'vitest';
import { hostIdIn } from '@/lib/features/stored/keys';
import { allTables, globalItems, hostItems } from '@/lib/features/stored/specs/registry';
import { seal, unseal } from '@/lib/session/store/format';
import { userDataAt } from '../backup/fixtures';

const data = userDataAt('https://shop.example/graphql');
const [ofHost] = data.hosts;

it('gives each item and table a name of its own', () => {
  const keys = [...globalItems.map(([, { key }]) => key), ...hostItems.map(([, spec]) => spec.key('shop'))];
  for (const names of [keys, allTables.map(({ name }) => name)]) expect(names).toEqual([...new Set(names)]);
});

it.each(hostItems)('removes %s with its host', (_name, spec) => {
  expect(hostIdIn(spec.key('shop'))).toBe('shop');
});

it.each(globalItems)('takes %s for no host’s', (_name, { key }) => {
  expect(hostIdIn(key)).toBeUndefined();
});

it.each([...globalItems, ...hostItems])(
  'stores %s empty, and merges it with itself unchanged',
  (name, spec) => {
    expect(unseal(spec, seal(spec, spec.empty))).toEqual({ value: spec.empty });
    const value = data[name] ?? ofHost[name] ?? spec.empty;
    expect(spec.merge(value, value, ofHost.host)).toEqual({ value, changes: [] });
  },
);
