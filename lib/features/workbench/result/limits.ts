/** A larger result is only offered as a download. */
export const MAX_SHOWN_BYTES = 100_000_000;
