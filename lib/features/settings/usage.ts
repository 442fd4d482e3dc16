export const CLEARABLE_KINDS = ['schemas', 'history', 'changes', 'drafts'] as const;
export type ClearableKind = (typeof CLEARABLE_KINDS)[number];

/** Roughly how many bytes each kind of stored data takes. `work` is all that is not cleared by kind. */
export type Usage = Record<ClearableKind | 'work', number>;
