import { hidesDrafts } from '@/lib/operations/listSource';
import { counted } from '@/lib/values/counted';
import { indexed } from '@/lib/values/indexed';
import type { DraftWrite } from './draftWrite';
import type { Matcher } from './Matcher';
import type { CollectionPair } from './pairCollections';

const REASONS: Record<DraftWrite['skipped'][number]['why'], string> = {
  unread: 'it could not be read whole',
  'holds keys': 'it holds keys of other records, which mean nothing on the target',
  fixed: 'the target does not let it be written',
};

/** Whatever a collection's copies will lack, and whatever is in doubt. */
export function notesOn(pair: CollectionPair, drafts: DraftWrite[], doubts: Matcher['doubts']): string[] {
  if (drafts.length === 0) return [];
  const { from, unplaced, secret, followed } = pair;
  const links = from.collection.relations.filter(
    ({ name, inverse, link }) => link && !inverse && !followed.includes(name),
  );
  const skipped = indexed(
    drafts.flatMap((draft) => draft.skipped),
    ({ field, why }) => [`${field} is left out of # as ${REASONS[why]}.`],
  );
  const notes = [
    unplaced.length > 0 && `The target takes no ${unplaced.join(', ')}.`,
    secret.length > 0 && `Left out as secret: ${secret.join(', ')}.`,
    links.length > 0 &&
      `Links that are not followed are left out: ${links.map(({ name }) => name).join(', ')}.`,
    hidesDrafts(from.model, from.collection, { arguments: from.variant }) &&
      'Drafts are left out, as the source lists one status at a time.',
    ...[...skipped].map(([note, { length }]) => note.replace('#', `${counted(length, 'record')},`)),
    doubts.staleLinks > 0 &&
      `The earlier copies of ${counted(doubts.staleLinks, 'record')} look like other records by now, and are left alone.`,
    doubts.namesakes > 0 &&
      `${counted(doubts.namesakes, 'new record has', 'new records have')} a namesake there. If they are the same, name a field to match by.`,
  ];
  return notes.filter((note) => note !== false).map((note) => `${from.collection.name}: ${note}`);
}
