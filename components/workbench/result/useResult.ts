import { type Remote, releaseProxy, wrap } from 'comlink';
import { startTransition, useEffect, useState } from 'react';
import { MAX_SHOWN_BYTES } from '@/lib/features/workbench/result/limits';
import type { ResultDocument, ResultLine, Summary } from '@/lib/features/workbench/result/ResultDocument';
import type { resultReader } from '@/lib/features/workbench/result/resultReader';

export interface OpenResult {
  /** The first screen, which comes long before the rest of a large result has been read. */
  preview?: ResultLine[];
  document?: Remote<ResultDocument>;
  summary?: Summary;
  error?: unknown;
}

let reader: Remote<typeof resultReader> | undefined;

/** Has a Web Worker read a result, or the text that one begins with. The last one stays on screen until the next is ready. */
export function useResult(body: Blob | string | undefined): OpenResult {
  const [opened, setOpened] = useState<OpenResult>({});

  useEffect(() => {
    // Started before there is anything to read, so that the first result does not wait for it.
    reader ??= wrap(new Worker('/resultWorker.js'));
    const { preview, open } = reader;
    if (!body || (body instanceof Blob && body.size > MAX_SHOWN_BYTES)) return setOpened({});

    let isCurrent = true;
    async function read(given: Blob | string): Promise<void> {
      const rows = await preview(given);
      if (!isCurrent) return;
      // Drawn in slices, as the download of the rest may be taking the processor.
      startTransition(() => setOpened((earlier) => (earlier.document ? earlier : { preview: rows })));
      if (typeof given === 'string') return;
      const document = await open(given);
      const summary = await document.summary();
      if (isCurrent) setOpened({ preview: rows, document, summary });
      else document[releaseProxy]();
    }
    read(body).catch((error) => isCurrent && setOpened({ error }));
    return () => {
      isCurrent = false;
    };
  }, [body]);

  const { document } = opened;
  useEffect(() => () => document?.[releaseProxy](), [document]);
  return opened;
}
