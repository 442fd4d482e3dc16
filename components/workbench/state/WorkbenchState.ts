import type { Caller } from '@/lib/extension/messaging/caller';
import type { Calls } from '@/lib/extension/messaging/calls';
import type { HeldValues } from '@/lib/features/workbench/standIns';
import { QueryRunner } from './QueryRunner';
import { Tabs } from './Tabs';

/** What a tab has in one page's memory, and loses on a reload. */
export interface TabMemory {
  runner: QueryRunner;
  held: HeldValues;
  /** Each editor's selection and undo history, by its name. */
  editors: Map<string, unknown>;
}

/** A host's workbench in one page. It outlives the view, so that a visit to Schema costs no result. */
export class WorkbenchState {
  readonly tabs: Tabs;
  readonly #memories = new Map<string, TabMemory>();
  readonly #newRunner: () => QueryRunner;

  constructor(hostId: string, call: Caller<Calls>) {
    this.tabs = new Tabs(hostId, call);
    this.#newRunner = () => new QueryRunner(hostId, call);
    this.tabs.subscribe(() => this.#forgetClosedTabs());
  }

  memoryOf(tabId: string): TabMemory {
    const memory = this.#memories.get(tabId) ?? { runner: this.#newRunner(), held: {}, editors: new Map() };
    this.#memories.set(tabId, memory);
    return memory;
  }

  #forgetClosedTabs(): void {
    for (const [id, { runner }] of this.#memories) {
      if (this.tabs.find(id)) continue;
      // A write is left to finish, so that Changes can say how it went.
      if (runner.read().type !== 'mutation') runner.cancel();
      this.#memories.delete(id);
    }
  }
}
