import { dotted, type Place } from '@/lib/values/paths';
import type { CommonPaging, CursorPath, PagingStyle } from './style';

const CURSORS = [
  'after', // Relay
  'nexttoken', // AppSync
  'pagetoken',
  'nextpagetoken',
  'aftercursor',
  'continuationtoken',
  'nextcursor',
  'startingafter',
  'afterid',
  'cursor',
  'next',
];

interface CursorPaging extends CommonPaging {
  style: 'cursor';
  afterAt: Place;
  cursor: CursorPath;
}

/** Each page starts after a cursor from the one before, which stays right while rows come and go. */
export const cursor: PagingStyle<CursorPaging> = {
  recognise({ named, sizeAt, cursor: given, idAt, hasNextAt }) {
    const after = named(CURSORS);
    if (!after || after.isRequired) return undefined;
    const cursor: CursorPath | undefined =
      given ?? (idAt && after.takesRowId ? { of: 'lastItem', at: idAt } : undefined);
    if (!cursor) return undefined;
    return {
      paging: { style: 'cursor', afterAt: after.at, sizeAt: sizeAt(after), cursor, hasNextAt },
      // That the last row's id serves as a cursor is only a guess.
      preference: given ? 50 : 10,
    };
  },
  explain: ({ afterAt }) => `Each page starts after the cursor in ${dotted(afterAt)}.`,
  startArgument: ({ afterAt }, { cursor }) =>
    cursor === undefined ? undefined : { at: afterAt, value: cursor },
  advance: (_paging, _from, { cursor }) => ((cursor ?? '') === '' ? null : { cursor }),
  cursorOf: ({ cursor }) => cursor,
};
