import { findField } from '@/lib/model/lookup';
import { resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { isSameFieldValue } from '@/lib/operations/form';
import { currentValues } from '@/lib/operations/inputValues';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import type { Row } from '@/lib/operations/rows';
import { pause } from '@/lib/transport/pause';
import { isEmpty, only } from '@/lib/values/json';
import { LAG_MS } from './readBack';
import type { Review } from './review';
import { blankReview, reviewOf } from './review';

type Write = Omit<PreparedWrite, 'ok'>;

/**
 * What became of a write whose own answer never came, as its record shows: the review of one that was carried out,
 * `unwritten`, or undefined where the record does not tell. With `mayLag`, a replica is given a moment to catch up.
 */
export async function settleByReading(
  reader: Reader,
  write: Write,
  mayLag: boolean,
): Promise<Review | 'unwritten' | undefined> {
  const read = (): ReturnType<typeof verdictOn> => verdictOn(reader, write).catch(() => undefined);
  const first = await read();
  return first === 'unwritten' && mayLag ? pause(LAG_MS).then(read) : first;
}

async function verdictOn(reader: Reader, { plan, before }: Write): Promise<Review | 'unwritten' | undefined> {
  const { model } = reader;
  const { address, kind, values } = plan;
  if (!address || isEmpty(address.key)) return undefined;
  const resource = resourceAt(model, address);
  const now = await loadForWrite(reader, address, { ...before, ...(values as Row) });
  if (kind === 'delete') return now ? 'unwritten' : blankReview(plan, before);
  if (!now) return kind === 'create' ? 'unwritten' : undefined;

  const review = reviewOf(model, plan, before, now);
  if (kind === 'create') {
    // Someone else may have taken the key meanwhile, unless it was made here.
    const isOwnKey = resource.key.every((name) => findField(resource, name)?.type.kind === 'uuid');
    return isOwnKey || isEmpty(review.notSaved) ? review : undefined;
  }
  const [earlier, held] = [before ?? {}, now.row].map((row) =>
    only(currentValues(model, resource.update ?? { fields: [] }, row), (name) => Object.hasOwn(values, name)),
  ) as [Row, Row];
  const names = Object.keys(values);
  if (!names.every((name) => Object.hasOwn(held, name))) return undefined;
  return names.every((name) => isSameFieldValue(earlier[name], held[name])) ? 'unwritten' : review;
}
