import type { Caller } from '@/lib/extension/messaging/caller';
import type { Calls } from '@/lib/extension/messaging/calls';
import type { SavedOperation } from '@/lib/features/workbench/library';
import { isSame, newTab, type Query, type QueryTab } from '@/lib/features/workbench/query';
import { Observable } from './Observable';

const WRITE_INTERVAL_MS = 150;
const RETRY_MS = 3000;

interface State {
  /** In order. Empty until they have been read. */
  tabs: QueryTab[];
  activeId: string;
  /** Closed in this page, the latest last. */
  closed: QueryTab[];
  /** Why the tabs could not be read, or why the latest edits are not stored. */
  error?: unknown;
}

/**
 * A host's tabs in one page. Edits show at once and are stored behind; those of other pages are taken up
 * wherever this one has none waiting. The worker keeps both sides of any clash.
 */
export class Tabs extends Observable<State> {
  readonly #hostId: string;
  readonly #call: Caller<Calls>;
  readonly #writer = crypto.randomUUID();
  /** The stored version that each edited tab started from, for as long as its edits are not stored. */
  readonly #unstored = new Map<string, QueryTab['version']>();
  /** Reads and writes take turns, so that a list never predates one of this page's own writes. */
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writes = 0;

  constructor(hostId: string, call: Caller<Calls>) {
    super({ tabs: [], activeId: '', closed: [] });
    this.#hostId = hostId;
    this.#call = call;
  }

  get hasUnstoredEdits(): boolean {
    return this.#unstored.size > 0;
  }

  /** Takes up what is stored. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const stored = await this.#call('queryTabs.list', { hostId: this.#hostId });
      const { tabs, closed } = this.read();
      const mine = new Map(tabs.map((tab) => [tab.id, tab]));
      const isMine = ({ id, version }: QueryTab): boolean =>
        this.#unstored.has(id) || isSame(version, mine.get(id)?.version);
      const wasClosed = (tab: QueryTab): boolean =>
        !mine.has(tab.id) && closed.some(({ id, version }) => id === tab.id && isSame(version, tab.version));

      const merged = stored
        .filter((tab) => !wasClosed(tab))
        .map((tab) => (isMine(tab) && mine.get(tab.id)) || tab);
      const others = tabs.filter(({ id }) => !stored.some((tab) => tab.id === id));
      const unstored = others.filter(({ id }) => this.#unstored.has(id));
      // A blank tab that was never stored stays only while it is the only one.
      const blank = merged.length + unstored.length === 0 ? others.filter(isPristine) : [];
      this.#show([...merged, ...unstored, ...blank]);
      if (!this.hasUnstoredEdits) this.set({ error: undefined });
    });
  }

  find(id: string): QueryTab | undefined {
    return this.read().tabs.find((tab) => tab.id === id);
  }

  add(tab: QueryTab = newTab()): void {
    const { tabs } = this.read();
    const position = Math.max(tab.position, (tabs.at(-1)?.position ?? 0) + 1);
    const kept = tab.query.document === '' ? tabs : tabs.filter((other) => !isPristine(other));
    this.#show([...kept, { ...tab, position }], tab.id);
    for (const { id } of this.read().tabs) if (id === tab.id || isPristine(this.find(id))) this.edit(id, {});
  }

  /** Goes to the tab that shows a saved operation, or opens one. A tab with no changes takes up the latest text. */
  openSaved({ id, name, query, operationName }: SavedOperation): void {
    const saved = { id, query };
    const tab = this.read().tabs.find((open) => open.saved?.id === id);
    if (!tab) {
      this.add({ ...newTab(query, name, operationName), saved });
      return;
    }
    if (isSame(tab.query, tab.saved?.query)) this.edit(tab.id, { name, query, saved });
    this.select(tab.id);
  }

  select(id: string): void {
    if (!this.find(id)) return;
    this.set({ activeId: id });
    this.edit(id, { usedAt: Date.now() });
  }

  edit(id: string, changes: Partial<QueryTab>): void {
    const tab = this.find(id);
    if (!tab) return;
    if (!this.#unstored.has(id)) this.#unstored.set(id, tab.version);
    const edited = { ...tab, ...changes, version: { writer: this.#writer, count: ++this.#writes } };
    this.#show(this.read().tabs.map((other) => (other === tab ? edited : other)));
    this.#storeIn(WRITE_INTERVAL_MS);
  }

  editQuery(id: string, changes: Partial<Query>): void {
    const tab = this.find(id);
    if (tab) this.edit(id, { query: { ...tab.query, ...changes } });
  }

  move(from: number, to: number): void {
    const { tabs } = this.read();
    const others = tabs.toSpliced(from, 1);
    const before = others[to - 1]?.position ?? (others[0]?.position ?? 0) - 2;
    const after = others[to]?.position ?? before + 2;
    this.edit(tabs[from]?.id ?? '', { position: (before + after) / 2 });
  }

  close(id: string): void {
    const { tabs, closed, activeId } = this.read();
    const index = tabs.findIndex((tab) => tab.id === id);
    const tab = tabs[index];
    if (!tab) return;
    const version = this.#unstored.get(id) ?? tab.version;
    this.#unstored.delete(id);
    this.set({ closed: [...closed, { ...tab, version }] });
    this.#show(
      tabs.toSpliced(index, 1),
      id === activeId ? (tabs[index + 1] ?? tabs[index - 1])?.id : activeId,
    );
    this.#inTurn(() => this.#call('queryTabs.close', { hostId: this.#hostId, tab, base: version }));
  }

  reopen(): void {
    const { closed } = this.read();
    const tab = closed.at(-1);
    this.set({ closed: closed.slice(0, -1) });
    if (tab) this.add({ ...tab, id: crypto.randomUUID() });
  }

  #store(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#inTurn(async () => {
      for (const [id, base] of [...this.#unstored]) {
        const tab = this.find(id);
        if (!tab) continue;
        await this.#call('queryTabs.put', { hostId: this.#hostId, tab, base });
        if (this.find(id) === tab) this.#unstored.delete(id);
      }
      if (this.read().error) this.set({ error: undefined });
    });
  }

  /** Sends every waiting edit at once, as a page that is closing cannot wait for its turn. */
  storeBeforeLeaving(): void {
    for (const [id, base] of this.#unstored) {
      const tab = this.find(id);
      if (tab) this.#call('queryTabs.put', { hostId: this.#hostId, tab, base }).catch(() => {});
    }
  }

  #storeIn(ms: number): void {
    this.#timer ??= setTimeout(() => this.#store(), ms);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).catch((error) => {
      this.set({ error });
      if (this.hasUnstoredEdits) this.#storeIn(RETRY_MS);
    });
    this.#queue = done;
    return done;
  }

  #show(given: QueryTab[], activeId = this.read().activeId): void {
    const tabs = given.length > 0 ? given.toSorted((a, b) => a.position - b.position) : [newTab()];
    const lastUsed = tabs.reduce((a, b) => (b.usedAt > a.usedAt ? b : a));
    this.set({ tabs, activeId: tabs.some(({ id }) => id === activeId) ? activeId : lastUsed.id });
  }
}

/** The blank tab that stands in where there is none. */
function isPristine(tab: QueryTab | undefined): boolean {
  return tab?.version.writer === '' && tab.query.document === '';
}
