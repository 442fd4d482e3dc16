import { KINDS, type KindIn } from './kinds';

/** Why text is not of a kind with a fixed form, such as a UUID. */
export function formatProblem(text: string, kind: KindIn<'formatted'>): string | undefined {
  const { hasShape, problem } = KINDS[kind];
  return hasShape(text) ? undefined : problem;
}
