import { expect, it, vi } from 'vitest';
import { answerCall } from '@/lib/extension/messaging/answerCall';
import { createCaller } from '@/lib/extension/messaging/caller';
import { Failed, isAbort } from '@/lib/values/failure';

/** Two ends of a port. As in a browser, messages are cloned and late, and only the far end hears a disconnect. */
function portPair() {
  const ends = [0, 1].map(() => ({ messages: [], disconnects: [] }));
  return ends.map((end, index) => {
    const far = ends[1 - index];
    return {
      onMessage: { addListener: (listener) => end.messages.push(listener) },
      onDisconnect: { addListener: (listener) => end.disconnects.push(listener) },
      postMessage: (message) =>
        setTimeout(() => far.messages.map((listener) => listener(structuredClone(message)))),
      disconnect: () => setTimeout(() => far.disconnects.splice(0).map((listener) => listener())),
    };
  });
}

function connected(handlers) {
  const [page, worker] = portPair();
  answerCall(worker, handlers);
  return { call: createCaller(() => page), page, worker };
}

const never = () => new Promise(() => {});

it('gives interim answers in order, then the output', async () => {
  const { call } = connected({
    async count(to, { emit }) {
      for (let step = 1; step < to; step++) emit(step);
      return to;
    },
  });
  const interim = [];
  expect(await call('count', 3, { onInterim: (step) => interim.push(step) })).toBe(3);
  expect(interim).toEqual([1, 2]);
});

it('carries a failure with all its detail', async () => {
  const failure = {
    kind: 'server error',
    message: 'No',
    status: 502,
    errors: [{ message: 'a', path: ['b', 0] }],
  };
  const { call } = connected({ fail: () => Promise.reject(new Failed(failure)) });
  await expect(call('fail')).rejects.toMatchObject({ failure });
});

it('refuses a name that is not a call', async () => {
  await expect(connected({}).call('constructor')).rejects.toThrow('no call named constructor');
});

it('fails clearly when the worker goes away', async () => {
  const { call, worker } = connected({ wait: never });
  const calling = call('wait');
  worker.disconnect();
  await expect(calling).rejects.toMatchObject({ failure: { kind: 'worker stopped' } });
});

it.each([
  ['cancels', true],
  ['only goes away', false],
])('tells the handler when the caller %s', async (_how, isCancelled) => {
  const wait = vi.fn(never);
  const { call, page } = connected({ wait });
  const abort = new AbortController();
  const ended = call('wait', undefined, { signal: abort.signal }).catch(isAbort);
  await vi.waitFor(() => expect(wait).toHaveBeenCalled());

  if (isCancelled) abort.abort();
  else page.disconnect();
  const [, { signal, cancelled }] = wait.mock.calls[0];
  await vi.waitFor(() => expect(signal.aborted).toBe(true));
  expect(cancelled.aborted).toBe(isCancelled);
  if (isCancelled) expect(await ended).toBe(true);
});
