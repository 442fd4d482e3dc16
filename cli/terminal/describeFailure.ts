import type { Failure, FailureKind } from '@/lib/values/failure';
import { EXIT } from './failure';
import { inert } from './inert';

const EXIT_CODES: Partial<Record<FailureKind, number>> = {
  'graphql error': EXIT.graphqlErrors,
  'invalid input': EXIT.usage,
  refused: EXIT.usage,
  'storage error': EXIT.usage,
};

export function exitCodeOf({ kind }: Failure): number {
  return EXIT_CODES[kind] ?? EXIT.transport;
}

/** A failure as lines for standard error, starting with the words of its kind. */
export function describeFailure({ kind, message, errors, contentType, body, hints, mend }: Failure): string {
  // Such hints speak of the extension's settings.
  const advice = mend?.action === 'edit sign-in' ? [] : (hints ?? []);
  const lines = [
    `${kind}: ${message}`,
    ...(errors ?? []).map((error) => `  ${error.path ? `${error.path.join('.')}: ` : ''}${error.message}`),
    ...(body === undefined ? [] : [`  Content type: ${contentType ?? 'none'}`, body.replace(/^/gm, '  | ')]),
    ...advice.map((hint) => `  - ${hint}`),
  ];
  return inert(lines.join('\n'));
}
