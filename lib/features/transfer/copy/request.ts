import type { Collection } from '@/lib/model/types';
import type { CopyLink } from '@/lib/session/jobs/copyLinks';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import type { Progress } from '../readAll';
import type { RowScope } from '../rowScope';

/** A collection on one of the two hosts. */
export interface CopyEnd extends CollectionContext {
  endpoint: string;
}

/** What becomes of one of the source's fields. In a replacement, `{key}` stands for the source record's key. */
export type FieldChoice = { to: string } | { leaveOut: true } | { replaceWith: string };

/** What the user has chosen for one of the source's collections. */
export interface CollectionChoices {
  /** The source's field by which records find their counterparts. */
  match?: string;
  fields?: Record<string, FieldChoice>;
}

export interface CopyRequest {
  from: CopyEnd;
  to: CopyEnd;
  scope: RowScope;
  /** The relations whose records are copied too: by name, or by a dotted path from the collection. */
  follow: string[];
  choicesFor(source: Collection): CollectionChoices;
  /** The links that the target has kept of earlier copies. */
  linksIn(segment: string): Promise<CopyLink[]>;
  onProgress?(progress: Progress): void;
}
