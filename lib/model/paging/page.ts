import { dotted, type Place } from '@/lib/values/paths';
import type { CommonPaging, PagingStyle } from './style';

const PAGES = ['page', 'pagenumber', 'pagenum', 'pageno', 'currentpage', 'pageindex'];
const PAGE_SIZES = ['perpage', 'pagesize', 'itemsperpage', 'per'];

interface PageNumberPaging extends CommonPaging {
  style: 'page';
  pageAt: Place;
  /** Unless the schema says, the server is asked. */
  firstPage?: number;
}

/** Pages are asked for by number. */
export const page: PagingStyle<PageNumberPaging> = {
  recognise({ numberNamed, sizeAt, hasNextAt }) {
    const number = numberNamed(PAGES);
    if (!number) return undefined;
    // A default of 0 can also mean "no paging", so only a default of 1 is taken at its word.
    const firstPage = number.defaultValue === 1 ? 1 : undefined;
    return {
      paging: { style: 'page', pageAt: number.at, sizeAt: sizeAt(number, PAGE_SIZES), firstPage, hasNextAt },
      // An offset is simpler, unless a number has to be sent anyway.
      preference: number.isRequired ? 40 : 20,
    };
  },
  explain: ({ pageAt }) => `${dotted(pageAt)} takes a page number.`,
  startArgument: ({ pageAt }, { offset, size, firstPage = 1 }) => ({
    at: pageAt,
    value: firstPage + Math.floor(offset / size),
  }),
  advance(_paging, { offset, size }, { count, isExhausted }) {
    if (isExhausted) return null;
    // Page numbers count in the size that the server really uses, which its first page shows.
    return offset === 0 ? { size: count } : { offset: (Math.floor(offset / size) + 1) * size };
  },
  overlapOf: ({ offset, size }) => offset % size,
  firstPageOf: ({ firstPage }) => firstPage,
};
