import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Sealed, TableSpec } from '@/lib/session/store/format';
import { seal, unseal } from '@/lib/session/store/format';
import type { StoredTable } from '@/lib/session/store/Store';
import { Failed, messageOf } from '@/lib/values/failure';

const LOG = 'all';
const ENDING = '.ndjson';

/** One line of a file. The last line for an id counts, and one with no value removes it. */
interface Line {
  id: string;
  stored?: Sealed;
}

/**
 * A table in a folder that only its owner can read. Each value has a file of its own, or all share one where the
 * table is a log. Files are only ever appended to, so neither another command nor a kill can spoil what is stored.
 * The calls are synchronous, which for so small a write is several times faster.
 */
export function diskTable<T>(parent: string, spec: TableSpec<T>): StoredTable<T> {
  const folder = join(parent, encodeURIComponent(spec.name));
  const fileOf = (id: string): string => join(folder, encodeURIComponent(spec.isLog ? LOG : id) + ENDING);
  const files = (): string[] =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith(ENDING))
      .sort()
      .map((name) => join(folder, name));

  function append(line: Line): void {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The break comes first, so that a line which was cut short stays apart from this one.
    appendFileSync(fileOf(line.id), `\n${JSON.stringify(line)}`, { mode: 0o600 });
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
    list: async () => [...read(files()).values()],
    put: async (id, value) => append({ id, stored: seal(spec, value) }),
    remove: async (id) => (spec.isLog ? append({ id }) : rmSync(fileOf(id), { force: true })),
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
