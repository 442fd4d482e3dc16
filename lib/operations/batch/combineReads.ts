import { indexed } from '@/lib/values/indexed';
import { inParallel } from '@/lib/values/inParallel';
import type { BuiltOperation, Execute, GraphQLResult } from '../execute';
import { combine, separate } from './aliases';
import { batchLoader } from './batchLoader';
import { mayBeTooLarge, ReadSize } from './ReadSize';

const MAX_ALIASES = 250;

/** Sends the queries that are asked for together as few requests, each query under an alias and none twice. */
export function combineReads(execute: Execute): Execute {
  const size = new ReadSize(MAX_ALIASES);

  async function readTogether(operations: BuiltOperation[]): Promise<GraphQLResult[] | undefined> {
    const answer = await execute(combine(operations)).catch((error: unknown) => {
      if (!mayBeTooLarge(error)) throw error;
    });
    if (!answer || answer.errors?.some(({ path }) => !path)) return undefined;
    const results = separate(operations, answer).filter((result) => result !== undefined);
    return results.length === operations.length ? results : undefined;
  }

  async function readAll(operations: BuiltOperation[]): Promise<GraphQLResult[]> {
    const results: GraphQLResult[] = [];
    while (size.current > 1 && operations.length - results.length > 1) {
      const next = operations.slice(results.length, results.length + size.current);
      const read = await readTogether(next);
      if (read) size.fitTo(read);
      else size.shrink(next.length);
      results.push(...(read ?? []));
    }
    return [...results, ...(await inParallel(operations.slice(results.length), execute))];
  }

  return batchLoader(async (operations: readonly BuiltOperation[]) => {
    const texts = operations.map((operation) => JSON.stringify(operation));
    const groups = indexed([...operations.keys()], (index) => [texts[index]]);
    const results = await readAll(
      [...groups.values()].map(([first = 0]) => operations[first] as BuiltOperation),
    );
    const byText = new Map([...groups.keys()].map((text, index) => [text, results[index] as GraphQLResult]));
    // A reader completes the lists in its answer in place, so each needs its own.
    return texts.map((text) => {
      const result = byText.get(text) as GraphQLResult;
      return groups.get(text)?.length === 1 ? result : structuredClone(result);
    });
  });
}
