import { isSame, type Query } from './query';

export interface Folder {
  id: string;
  name: string;
  /** Markdown. */
  notes: string;
}

export interface SavedOperation extends Folder {
  folderId: string | null;
  /** It holds no credential, only the names of secret variables. */
  query: Query;
  /** Which of the text's operations it was saved for. */
  operationName?: string;
}

/** A host's saved operations and their folders, each in the order shown. */
export interface Library {
  folders: Folder[];
  operations: SavedOperation[];
}

/** An item as edited, and as it was when the editing began. A new one has no `base`. */
export interface LibraryEdit<Item> {
  item: Item;
  base?: Item;
}

/** Puts a folder or an operation before another of its kind, or last. */
export interface LibraryMove {
  id: string;
  beforeId: string | null;
  folderId: string | null;
}

/**
 * Applies an edit to a list that another window may have changed. Changes to different members are merged.
 * Where both changed the same one, the edit is kept as a copy, so that neither is lost.
 */
export function withEdit<Item extends Folder>(
  list: Item[],
  { item, base }: LibraryEdit<Item>,
): [Item[], Item] {
  const index = list.findIndex(({ id }) => id === item.id);
  const stored = list[index];
  if (!stored) return [[...list, item], item];

  const changed = (Object.keys(item) as (keyof Item)[]).filter((key) => !isSame(item[key], base?.[key]));
  const merged = { ...stored, ...Object.fromEntries(changed.map((key) => [key, item[key]])) };
  const clashes = changed.some((key) => !isSame(stored[key], base?.[key]) && !isSame(stored[key], item[key]));
  if (!clashes) return [list.with(index, merged), merged];

  const copy = { ...merged, id: crypto.randomUUID(), name: `${merged.name} (copy)` };
  return [list.toSpliced(index + 1, 0, copy), copy];
}

export function withMove({ folders, operations }: Library, { id, beforeId, folderId }: LibraryMove): Library {
  function moved<Item extends Folder>(list: Item[], changes: Partial<Item>): Item[] {
    const item = list.find((one) => one.id === id);
    if (!item) return list;
    const others = list.filter((one) => one !== item);
    const place = others.findIndex((one) => one.id === beforeId);
    return others.toSpliced(place === -1 ? others.length : place, 0, { ...item, ...changes });
  }
  return { folders: moved(folders, {}), operations: moved(operations, { folderId }) };
}

/** Removes an operation or a folder. A folder's operations stay, outside any folder. */
export function without({ folders, operations }: Library, id: string): Library {
  return {
    folders: folders.filter((folder) => folder.id !== id),
    operations: operations
      .filter((operation) => operation.id !== id)
      .map((operation) => (operation.folderId === id ? { ...operation, folderId: null } : operation)),
  };
}

export function isOperation(item: Folder): item is SavedOperation {
  return 'query' in item;
}

/** The library as one list: the operations outside any folder, then each folder followed by its own. */
export function rowsOf({ folders, operations }: Library): Folder[] {
  const known = new Set<string | null>(folders.map(({ id }) => id));
  return [
    ...operations.filter(({ folderId }) => !known.has(folderId)),
    ...folders.flatMap((folder) => [folder, ...operations.filter(({ folderId }) => folderId === folder.id)]),
  ];
}

/** What dragging one of `rows` to another's place means: an operation joins the folder above it. */
export function moveFor(rows: Folder[], from: number, to: number): LibraryMove | undefined {
  const row = rows[from];
  if (!row) return undefined;
  const others = rows.toSpliced(from, 1);
  const next = others.slice(to).find((other) => isOperation(other) === isOperation(row));
  const folder = others.slice(0, to).findLast((other) => !isOperation(other));
  return { id: row.id, beforeId: next?.id ?? null, folderId: folder?.id ?? null };
}
