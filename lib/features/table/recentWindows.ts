import { type LoadPage, RowWindow } from './rowWindow';

const MAX_WINDOWS = 8;

/** The tables seen last, so that going back to one shows the same rows at the same place. */
export class RecentWindows {
  readonly #windows = new Map<string, RowWindow>();

  open(key: string, load: LoadPage): RowWindow {
    const window = this.#windows.get(key) ?? new RowWindow(load);
    // A map keeps the order of insertion, so the first key is the least recently used.
    this.#windows.delete(key);
    this.#windows.set(key, window);
    const [oldest] = this.#windows.keys();
    if (this.#windows.size > MAX_WINDOWS && oldest !== undefined) this.#windows.delete(oldest);
    return window;
  }

  invalidate(): void {
    for (const window of this.#windows.values()) window.invalidate();
  }
}
