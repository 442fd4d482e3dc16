import { expect, it } from 'vitest';
import type { Extension } from '../../support/browser/extension';
import { type Backend, BOOKS, openCollection, openRecord, TAGS } from './catalogue';

export interface TaggedBackend extends Backend {
  /** Every link between a book and a tag, in order. */
  links(): Promise<{ book: number; tag: number }[]>;
  tags(): Promise<typeof TAGS>;
}

/** For servers with a many-to-many relation. */
export function linksTags(extension: Extension, backend: TaggedBackend): void {
  it('links and unlinks tags, and deletes none', async () => {
    const screen = await openCollection(extension, backend, 'Books');
    await openRecord(screen, 'Book 007');
    await screen.sees(/Tags 0|None/, 'section[aria-label="Tags"]');
    for (const tag of ['classic', 'rare']) {
      await screen.click('Link a record');
      await screen.choose('Link to Tags', tag);
      await screen.find(`Unlink ${tag}`);
    }
    expect(await backend.links()).toEqual([
      { book: 7, tag: 1 },
      { book: 7, tag: 3 },
    ]);

    await screen.click('Unlink classic');
    await screen.sees('Unlinked');
    expect(await backend.links()).toEqual([{ book: 7, tag: 3 }]);
    expect(await backend.tags()).toEqual(TAGS);
    expect(await backend.books()).toEqual(BOOKS);
  });
}

/** For servers whose authors list their books. */
export function linksBooks(extension: Extension, backend: Backend): void {
  it('moves a book in and out of an author’s list', async () => {
    const screen = await openCollection(extension, backend, 'Authors');
    await openRecord(screen, 'Ada');
    // The button moves down when the list arrives.
    await screen.find(/^Unlink Book/);
    await screen.click('Link a record');
    await screen.choose(/^Link to Books/, 'Book 002');
    await screen.sees('Basil', '[role="dialog"]');
    expect(await backend.books()).toEqual(BOOKS);
    await screen.click('Continue');
    await screen.sees('Linked');
    const linked = BOOKS.with(1, { ...BOOKS[1], author_id: 1 });
    expect(await backend.books()).toEqual(linked);

    const unlink = await screen.find(/^Unlink Book \d+$/);
    const id = Number(await unlink.evaluate((button) => button.ariaLabel.slice(-3)));
    await screen.click(new RegExp(`^Unlink Book 0*${id}$`));
    await screen.sees('Unlinked');
    expect(await backend.books()).toEqual(linked.with(id - 1, { ...linked[id - 1], author_id: null }));
  });
}
