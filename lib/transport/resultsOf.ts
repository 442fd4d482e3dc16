import { failureOf } from '@/lib/values/failure';
import type { Execute } from '../operations/execute';
import { isRateLimited, throwIfThrottled } from './rateLimit';
import type { Answer, Operation } from './types';

/** Statuses by which a server objects to one query, which may pass if it asks for less. */
const OBJECTIONS = [400, 413, 422, 500];

/** Adapts a sender to the loaders, which mend a query from its GraphQL errors whatever status they came with. */
export function resultsOf(send: (operation: Operation) => Promise<Answer>): Execute {
  return async (operation) => {
    try {
      const answer = await send(operation);
      throwIfThrottled(answer);
      return answer.result;
    } catch (error) {
      const { status = 0, errors } = failureOf(error);
      if (errors && OBJECTIONS.includes(status) && !isRateLimited(error)) return { errors };
      throw error;
    }
  };
}
