import { expect, onTestFinished } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import type { Extension } from '../../support/browser/extension';
import type { Screen } from '../../support/browser/screen';

export interface Book {
  id: number;
  title: string;
  pages: number;
  author_id: number | null;
}

/** A real server that holds the catalogue. */
export interface Backend {
  endpoint: string;
  /** Puts the catalogue back as it is here. */
  reset(): Promise<unknown>;
  /** The books in order of id, from the server's own store. */
  books(): Promise<Book[]>;
  close(): Promise<unknown>;
}

export const AUTHORS = ['Ada', 'Basil', 'Cleo'].map((name, index) => ({ id: index + 1, name }));
export const TAGS = ['classic', 'signed', 'rare'].map((name, index) => ({ id: index + 1, name }));

/** More than two pages of them. No two are equally long, and their lengths are not in the order of their ids. */
export const BOOKS: Book[] = Array.from({ length: 230 }, (_, index) => ({
  id: index + 1,
  title: `Book ${String(index + 1).padStart(3, '0')}`,
  pages: 100 + ((index * 37) % 230),
  author_id: (index % AUTHORS.length) + 1,
}));

export const SELECT_BOOKS = 'select id, title, pages::int, author_id from books order by id';

/** One statement that replaces the rows of each table, and those that refer to them. */
export function refillSql(tables: Record<string, object[]>): string {
  const fills = Object.entries(tables).map(([table, rows]) => {
    const columns = Object.keys(rows[0]).join();
    return `
      insert into ${table} (${columns})
        select ${columns} from json_populate_recordset(null::${table}, '${JSON.stringify(rows)}');
      perform setval(pg_get_serial_sequence('${table}', 'id'), ${rows.length});`;
  });
  return `do $$ begin truncate ${Object.keys(tables)} restart identity cascade; ${fills.join('')} end $$`;
}

/** Resets the server, connects to it with no corrections, and opens a collection from the sidebar. */
export async function openCollection(extension: Extension, backend: Backend, name: string): Promise<Screen> {
  await backend.reset();
  const host = await extension.addHost(backend.endpoint);
  const screen = await extension.open(routes.data(host.id));
  onTestFinished(() => expect(screen.errors).toEqual([]));
  await screen.sees(' loaded', 'footer');
  await screen.click(new RegExp(`^${name}\\b`), 'nav');
  await screen.sees(name, 'h1');
  await screen.sees(' loaded', 'footer');
  return screen;
}

/** Finds a record by searching for its title, and opens it. */
export async function openRecord(screen: Screen, title: string): Promise<void> {
  await screen.fill(/^Search /, title);
  await expect.poll(() => screen.route()).toContain(`=${title.replaceAll(' ', '+')}`);
  await screen.sees(/\b1 (of 1 loaded|shown)/, 'footer');
  await screen.click(title, '[role="grid"]');
  await screen.sees(title, 'aside h2');
}

export async function save(screen: Screen, outcome = 'Saved'): Promise<void> {
  await screen.click(/^Save/, 'aside');
  await screen.sees(outcome);
}
