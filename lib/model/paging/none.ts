import { dotted } from '@/lib/values/paths';
import type { CommonPaging, PagingStyle } from './style';

interface NoPaging extends CommonPaging {
  style: 'none';
}

/** The list comes at once, or takes only a limit. Every list allows this. */
export const none: PagingStyle<NoPaging> = {
  recognise: ({ sizeAt, hasNextAt }) => ({
    paging: { style: 'none', sizeAt: sizeAt(), hasNextAt },
    preference: 0,
  }),
  explain: ({ sizeAt }) =>
    sizeAt
      ? `The list takes only a limit, ${dotted(sizeAt)}, which is raised to see more.`
      : 'The list takes no paging, so it comes all at once.',
  startArgument: () => undefined,
  advance: ({ sizeAt }, { offset }, { count, isExhausted }) =>
    isExhausted || !sizeAt ? null : { size: offset + count },
  overlapOf: ({ offset }) => offset,
  rereads: true,
};
