import { type ProxyMarked, proxy } from 'comlink';
import { BEGINNING_BYTES } from '@/lib/transport/limits';
import { decodeText } from '@/lib/values/decodeText';
import { ResultDocument, type ResultLine } from './ResultDocument';

const PREVIEW_ROWS = 64;

/** What the Web Worker does for a page, so that no result is too large for the page to stay responsive. */
export const resultReader = {
  /** The first screen of a result, without reading the rest. A text is only the beginning of one. */
  async preview(body: Blob | string): Promise<ResultLine[]> {
    const isText = typeof body === 'string';
    const beginning = isText ? body : await body.slice(0, BEGINNING_BYTES).text();
    const { rows } = new ResultDocument(beginning).read(0, PREVIEW_ROWS);
    // The last line may have been cut.
    return isText || body.size > BEGINNING_BYTES ? rows.slice(0, -1) : rows;
  },

  async open(body: Blob): Promise<ResultDocument & ProxyMarked> {
    return proxy(
      new ResultDocument(
        decodeText(new Uint8Array(await body.arrayBuffer()), 'utf-8', 'A GraphQL answer must be.'),
      ),
    );
  },
};
