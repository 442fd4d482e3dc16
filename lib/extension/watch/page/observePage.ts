import { REPORT_EVENT, STOP_EVENT } from './channel';
import type { Send } from './Exchange';
import { observeFetch } from './observeFetch';
import { observeEventSources, observeWebSockets } from './observeSockets';
import { observeXhr } from './observeXhr';

/** Runs in the page's own world, with none of the extension's rights, until it is told to stop. */
export function observePage(): void {
  const watching = new AbortController();
  const { signal } = watching;
  document.addEventListener(STOP_EVENT, () => watching.abort(), { once: true });

  const send: Send = (report) => {
    if (!signal.aborted)
      document.dispatchEvent(new CustomEvent(REPORT_EVENT, { detail: JSON.stringify(report) }));
  };
  for (const observe of [observeFetch, observeXhr, observeWebSockets, observeEventSources])
    observe(send, signal);
}
