import { valueText } from '@/lib/operations/batch/readByValues';
import { fingerprint } from '@/lib/operations/repeats';
import type { Key, Row } from '@/lib/operations/rows';
import type { JsonObject } from '@/lib/values/json';
import { isEmpty, isObject } from '@/lib/values/json';
import { lostKeyFields } from '../journal/scrub';
import type { TableSpec } from '../store/format';
import { z } from '../store/zod';
import type { CopyOrigin, JobRow } from './job';

/** Which of a host's records is the copy of one from elsewhere. It outlasts the job that made it. */
export interface CopyLink extends CopyOrigin {
  key: Key;
}

export const COPY_LINKS: TableSpec<CopyLink> = {
  name: 'copyLinks',
  schema: z.object({
    id: z.string(),
    key: z.custom<JsonObject>(isObject),
    marks: z.record(z.string(), z.string()),
  }),
  segmentOf: (id) => id.slice(0, id.indexOf('.') + 1),
};

/** Names the links between two collections. The id of each starts with it. */
export function linkSegmentOf(names: string[]): string {
  return `${fingerprint(JSON.stringify(names))}.`;
}

/** The link that a task has made, or may have. One to a record that is not there is harmless. */
export function linkOf({ task: { origin }, outcome }: JobRow): CopyLink | undefined {
  if (!origin || !outcome?.key || outcome.status === 'failed' || lostKeyFields(outcome).length > 0)
    return undefined;
  return {
    id: origin.id,
    key: outcome.key,
    marks: { ...origin.marks, ...marksOf(outcome.after, outcome.withheld) },
  };
}

/** Fingerprints of the values by which a record can be known again. */
export function marksOf(values: Row, leftOut: string[] = []): CopyLink['marks'] {
  const telling = Object.entries(values).filter(
    ([name, value]) =>
      !isEmpty(value) && typeof value !== 'boolean' && !Array.isArray(value) && !leftOut.includes(name),
  );
  return Object.fromEntries(telling.map(([name, value]) => [name, fingerprint(valueText(value) ?? '')]));
}
