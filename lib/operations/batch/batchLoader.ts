import DataLoader from 'dataloader';

/** Gathers the calls that are made until their callers are all waiting, and answers them together. */
export function batchLoader<Request, Answer>(
  answerAll: (requests: readonly Request[]) => Promise<(Answer | Error)[]>,
): (request: Request) => Promise<Answer> {
  // A timer, so that callers which are woken by timers of their own also come together.
  const loader = new DataLoader(answerAll, { cache: false, batchScheduleFn: (send) => setTimeout(send) });
  return (request) => loader.load(request);
}
