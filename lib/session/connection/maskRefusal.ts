import type { GraphQLResult } from '@/lib/operations/execute';
import type { Plan } from '@/lib/operations/plan';
import { readOutcome } from '@/lib/operations/readOutcome';
import { redact } from '@/lib/values/secrets/redact';

/** The transport masks a result's errors. A payload's own, such as `userErrors`, are only data to it. */
export function withRefusalMasked<T extends GraphQLResult>(plan: Plan, result: T, credentials: string[]): T {
  return readOutcome(plan, result).ok ? result : redact(result, credentials);
}
