/** Enough of an answer to fill a screen. */
export const BEGINNING_BYTES = 50_000;
/** A server that streams without end must not take all the memory there is. */
export const MAX_ANSWER_BYTES = 200_000_000;
