import { dotted, type Place } from '@/lib/values/paths';
import type { CommonPaging, PagingStyle } from './style';

const OFFSETS = ['offset', 'skip', 'skipcount', 'start', 'startindex', 'from'];

interface OffsetPaging extends CommonPaging {
  style: 'offset';
  offsetAt: Place;
}

/** Each page skips the rows before it. */
export const offset: PagingStyle<OffsetPaging> = {
  recognise({ numberNamed, sizeAt, hasNextAt }) {
    const skip = numberNamed(OFFSETS);
    if (!skip) return undefined;
    return {
      paging: { style: 'offset', offsetAt: skip.at, sizeAt: sizeAt(skip), hasNextAt },
      preference: 30,
    };
  },
  explain: ({ offsetAt }) => `${dotted(offsetAt)} skips the rows that have been read.`,
  startArgument: ({ offsetAt }, { offset }) => ({ at: offsetAt, value: offset }),
  advance: (_paging, _from, { isExhausted }) => (isExhausted ? null : {}),
};
