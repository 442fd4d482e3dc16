import { browser } from 'wxt/browser';
import { type Caller, createCaller } from './caller';
import type { Calls } from './calls';
import type { Reply } from './protocol';

/** Those that public/headStart.js has made, by name. */
const { earlyCalls } = globalThis as {
  earlyCalls?: Map<string, { input: unknown; reply: Promise<Reply | undefined> }>;
};

const callNow = createCaller<Calls>(() => browser.runtime.connect());

/** How a page asks the worker for anything. */
export const call: Caller<Calls> = (name, input, options) => {
  const early = takeEarlyReply(name, input);
  if (!early) return callNow(name, input, options);
  return early.then((reply) =>
    reply?.type === 'output' ? (reply.value as never) : callNow(name, input, options),
  );
};

/** Each is good for one call. Another call's input can be large, so only one of these is spelled out. */
function takeEarlyReply(name: string, input: unknown): Promise<Reply | undefined> | undefined {
  const early = earlyCalls?.get(name);
  if (!early || JSON.stringify(early.input) !== JSON.stringify(input)) return undefined;
  earlyCalls?.delete(name);
  return early.reply;
}
