import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Sealed, TableSpec } from '@/lib/session/store/format';
import { seal, unseal } from '@/lib/session/store/format';
import type { StoredTable } from '@/lib/session/store/Store';
import { Failed, messageOf } from '@/lib/values/failure';
import { indexed } from '@/lib/values/indexed';

const ENDING = '.ndjson';

/** One line of a file. The last line for an id counts, and one with no value removes it. */
interface Line {
  id: string;
  stored?: Sealed;
}

/**
 * A table in a folder that only its owner can read. Each value has a file of its own, or shares one with the
 * rest of its segment. Files are only ever appended to, so neither another command nor a kill can spoil what is stored.
 * The calls are synchronous, which for so small a write is several times faster.
 */
export function diskTable<T>(parent: string, spec: TableSpec<T>): StoredTable<T> {
  const folder = join(parent, encodeURIComponent(spec.name));
  const fileNamed = (name: string): string => join(folder, encodeURIComponent(name) + ENDING);
  const segmentOf = spec.segmentOf ?? ((id: string): string => id);
  const fileOf = (id: string): string => fileNamed(segmentOf(id));
  const files = (): string[] =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith(ENDING))
      .sort()
      .map((name) => join(folder, name));

  function append(entries: [id: string, value: T | undefined][]): void {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const [segment, group] of indexed(entries, ([id]) => [segmentOf(id)])) {
      const lines = group.map(
        ([id, value]): Line => (value === undefined ? { id } : { id, stored: seal(spec, value) }),
      );
      // The break comes first, so that a line which was cut short stays apart from the next.
      appendFileSync(fileNamed(segment), lines.map((line) => `\n${JSON.stringify(line)}`).join(''), {
        mode: 0o600,
      });
    }
  }

  function read(paths: string[]): Map<string, T> {
    const last = new Map(paths.flatMap(linesOf).map(({ id, stored }) => [id, stored]));
    const values = new Map<string, T>();
    for (const id of [...last.keys()].sort()) {
      const stored = last.get(id);
      const opened = stored && unseal(spec, stored);
      if (opened && 'value' in opened) values.set(id, opened.value);
      else if (opened && spec.standIn) values.set(id, spec.standIn(id));
      else if (opened) console.error(`warning: ${fileOf(id)} is ${opened.problem}, and is left out.`);
    }
    return values;
  }

  return {
    get: async (id) => read([fileOf(id)]).get(id),
    list: async (segment) => [...read(segment === undefined ? files() : [fileNamed(segment)]).values()],
    put: async (id, value) => append([[id, value]]),
    putMany: async (entries) => append(entries),
    remove: async (id) => (spec.segmentOf ? append([[id, undefined]]) : rmSync(fileOf(id), { force: true })),
    async keepLast(count) {
      if (count === 0) rmSync(folder, { recursive: true, force: true });
      else for (const path of files().slice(0, -count)) rmSync(path, { force: true });
    },
  };
}

function linesOf(path: string): Line[] {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    // Another command may have just removed it.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw new Failed({ kind: 'storage error', message: `${path} cannot be read. ${messageOf(error)}` });
  }
  return text.split('\n').flatMap((line) => {
    try {
      return line === '' ? [] : (JSON.parse(line) as Line);
    } catch {
      // It was being written when its command died, so what it announced never began.
      return [];
    }
  });
}
