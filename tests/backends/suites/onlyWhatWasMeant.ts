import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { connectSession } from '../../support/session';
import { DOCUMENT_ACTIONS } from './documentActions';
import { ACTIONS } from './randomActions';
import { differencesBetween, type Store } from './store';

const SEED = Number(process.env.GRAPHDECK_TEST_SEED ?? 13);
const RUNS = Number(process.env.GRAPHDECK_TEST_RUNS ?? 8);

export interface WatchedBackend {
  endpoint: string;
  headers?: Record<string, string>;
  reset(): Promise<unknown>;
  store(): Promise<Store>;
  /** The tables to act on, each with the way from a record's address to its id in the store. */
  views: { collection: string; variant?: object; idOf(address): string }[];
  /** The fields in which a duplicate may differ from its original. */
  notCopied: RegExp;
  /** By table, those whose rows the server itself deletes or changes along with one of its rows. */
  dependents?: Record<string, RegExp>;
  /** True where the server cannot delete a record, or only marks it as deleted. */
  keepsDeleted?(address): boolean;
}

/** The usual view: a collection whose ids are those of a table. */
export function viewOf(collection: string, table = collection): WatchedBackend['views'][number] {
  return { collection, idOf: ({ key }) => `${table}/${Object.values(key)}` };
}

/** Takes random actions, and compares all that the server has stored before and after each, and after its undo. */
export function writesOnlyWhatWasMeant(backend: WatchedBackend, { except = [], also = [] } = {}): void {
  const actions = { ...ACTIONS, ...DOCUMENT_ACTIONS };
  it('imports, updates and undoes many rows in batches, and leaves all as it was', {
    timeout: 600_000,
  }, async () => {
    await backend.reset();
    const before = await backend.store();
    const session = await connectSession(backend);
    const { id, key, labelField } = simplest(session.writer.model);
    const labels = Array.from({ length: 60 }, (_, index) => `Batch ${index}`);
    const made = await session.import(id, JSON.stringify(labels.map((label) => ({ [labelField]: label }))));
    const renames = labels.map((label, index) => ({
      [key[0]]: made.outcomes.get(index).key[key[0]],
      [labelField]: `${label} renamed`,
    }));
    session.mutations.length = 0;
    const renamed = await session.import(id, JSON.stringify(renames));
    expect([made.summary, renamed.summary]).toEqual(['60 created', '60 updated']);
    expect(session.mutations.length).toBeLessThan(20);
    const stored = differencesBetween(before, await backend.store()).map(({ after }) => after[labelField]);
    expect(stored.sort()).toEqual(renames.map((row) => row[labelField]).sort());

    expect([(await session.undoJob(renamed)).summary, (await session.undoJob(made)).summary]).toEqual([
      '60 updated',
      '60 deleted',
    ]);
    expect(differencesBetween(before, await backend.store())).toEqual([]);
  });

  describe('a random action changes only what was meant', () => {
    it.each([...Object.keys(ACTIONS).filter((name) => !except.includes(name)), ...also])(
      '%s',
      { timeout: 600_000 },
      async (name) => {
        const session = await connectSession(backend);
        let done = 0;

        async function run(random: Iterator<number>): Promise<void> {
          const pick = (items) => items[random.next().value % items.length];
          await backend.reset();
          const before = await backend.store();
          // Not every record has a list to reorder, or a link to take away.
          let taken: Awaited<ReturnType<(typeof ACTIONS)[string]>>;
          for (let tries = 0; !taken && tries < 30; tries++) {
            const { collection, variant = {}, idOf } = pick(backend.views);
            const { address } = pick(await session.rows(collection, { arguments: variant }));
            const mark = `${900_000 + (random.next().value % 100_000)}`;
            taken = await actions[name]({ session, backend, before, address, id: idOf(address), pick, mark });
          }

          const differences = differencesBetween(before, await backend.store());
          if (!taken?.isDone) return void expect(differences).toEqual([]);
          if (taken.saidSo) return;
          taken.check(differences);
          done++;
          if (!taken.undo) return;
          expect(await taken.undo()).toBe(true);
          expect(differencesBetween(before, await backend.store())).toEqual([]);
        }

        const choices = fc.infiniteStream(fc.noBias(fc.nat()));
        await fc.assert(fc.asyncProperty(choices, run), { seed: SEED, numRuns: RUNS, endOnFailure: true });
        // Refusing everything would be safe too.
        expect(done).toBeGreaterThanOrEqual(RUNS / 4);
      },
    );
  });
}

/** A collection whose records need nothing but a name. */
function simplest({ collections }) {
  const named = (pattern) => collections.find(({ typeName, hidden }) => !hidden && pattern.test(typeName));
  return named(/^tags?$/i) ?? named(/^authors?$/i);
}
