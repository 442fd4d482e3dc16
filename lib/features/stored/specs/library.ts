import type { Folder, Library } from '@/lib/features/workbench/library';
import { LIBRARY_FORMAT } from '@/lib/features/workbench/libraryFormat';
import type { Hider } from '@/lib/values/secrets/byValue';
import { KEYS } from '../keys';
import { byId, mergeList, mergeMembers } from '../merge';
import { scrubbedQuery } from '../scrub';
import type { HostItemSpec } from '../spec';

export const LIBRARY: HostItemSpec<Library> = {
  key: KEYS.library,
  ...LIBRARY_FORMAT,
  empty: { folders: [], operations: [] },
  isShared: true,
  isCopied: true,
  merge: (present, incoming) =>
    mergeMembers<Library>({
      folders: mergeList('folder', present.folders, incoming.folders, byId),
      operations: mergeList('saved query', present.operations, incoming.operations, byId),
    }),
  scrub: ({ folders, operations }, hider) => ({
    folders: folders.map((folder) => withScrubbedText(folder, hider)),
    operations: operations.map((one) => ({
      ...withScrubbedText(one, hider),
      query: scrubbedQuery(one.query, hider),
    })),
  }),
};

function withScrubbedText<T extends Folder>(item: T, hider: Hider): T {
  return { ...item, name: hider.inText(item.name), notes: hider.inText(item.notes) };
}
