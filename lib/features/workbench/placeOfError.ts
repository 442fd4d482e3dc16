import { visit } from 'graphql';
import type { ResultError } from '@/lib/values/failure';
import { rangeOf, tryParse } from './operationAt';

/** Where in the text that was sent an error belongs: where the server says, or else at the field that its path ends in. */
export function placeOfError(
  { locations, path }: ResultError,
  document: string,
): { line: number; column: number } | undefined {
  if (locations?.[0]) return locations[0];

  const names = path?.filter((step) => typeof step === 'string').join('.');
  const parsed = names ? tryParse(document) : undefined;
  const trail: string[] = [];
  let best: { length: number; offset: number } | undefined;
  if (!parsed) return undefined;
  visit(parsed, {
    Field: {
      enter(field) {
        const length = trail.push((field.alias ?? field.name).value);
        // A field in a fragment knows only the end of its path.
        const matches = `.${names}`.endsWith(`.${trail.join('.')}`);
        if (matches && length > (best?.length ?? 0)) best = { length, offset: rangeOf(field).from };
      },
      leave: () => void trail.pop(),
    },
  });
  const lines = best && document.slice(0, best.offset).split('\n');
  return lines && { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
