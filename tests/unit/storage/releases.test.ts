import { expect, it, vi } from 'vitest';
import { KEYS } from '@/lib/features/stored/keys';
import { JOBS, outcomesTable, tasksTable } from '@/lib/session/jobs/jobTables';
import { RELEASES, readFixture } from '../../releases/fixtures';

const tableNames = vi.hoisted(() => []);
vi.mock('@/lib/extension/storage/RecordTable', () => ({
  RecordTable: class {
    constructor({ name }) {
      tableNames.push(name);
    }
  },
}));

/** It is only ever in session storage, which no release outlives. */
const NEVER_ON_DISK = ['watchedTabs', 'watchLog', 'offeredToken'];

/** A key or a table's name without the host or job that it is for. */
const kindOf = (name) => name.replace(/:.*/, '');

const stored = RELEASES.map((release) => readFixture(release, 'storage.json'));

it('has a fixture of every item in extension storage', () => {
  const keys = Object.values(KEYS).map((key) => (typeof key === 'string' ? key : key('')));
  const recorded = stored.flatMap(({ items }) => Object.keys(items).map(kindOf));
  expect(keys.map(kindOf).filter((kind) => !recorded.includes(kind))).toEqual(NEVER_ON_DISK);
});

it('has a fixture of every table', () => {
  import.meta.glob('/lib/extension/storage/*.ts', { eager: true });
  tableNames.push(...[JOBS, tasksTable('job'), outcomesTable('job')].map(({ name }) => name));
  const recorded = stored.flatMap(({ records }) => records.map(([[, table]]) => kindOf(table)));
  expect(tableNames).toContain('drafts');
  expect(tableNames.map(kindOf).filter((name) => !recorded.includes(name))).toEqual([]);
});
