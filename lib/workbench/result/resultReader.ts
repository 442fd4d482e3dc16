import { type ProxyMarked, proxy } from 'comlink';
import { BEGINNING_BYTES } from '../../transport/limits';
import { ResultDocument, type Row } from './ResultDocument';

const PREVIEW_ROWS = 100;

/** What the Web Worker does for a page, so that no result is too large for the page to stay responsive. */
export const resultReader = {
  /** The first screen of a result, without reading the rest. */
  async preview(body: Blob): Promise<Row[]> {
    const { rows } = new ResultDocument(await body.slice(0, BEGINNING_BYTES).text()).read(0, PREVIEW_ROWS);
    // The last line may have been cut.
    return body.size > BEGINNING_BYTES ? rows.slice(0, -1) : rows;
  },

  async open(body: Blob): Promise<ResultDocument & ProxyMarked> {
    return proxy(new ResultDocument(await body.text()));
  },
};
