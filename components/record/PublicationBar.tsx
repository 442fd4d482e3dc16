import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { EyeOff, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { StateBadge } from '@/components/editing/StateBadge';
import type { Writing } from '@/components/editing/useWrite';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import { Button } from '@/components/ui/Button';
import { publishRecord } from '@/lib/features/editing/publishRecord';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { publishingColumns, publishingOf } from '@/lib/model/publishing';
import type { Resource } from '@/lib/model/types';
import type { AddressedRow } from '@/lib/operations/address';
import { addressText } from '@/lib/operations/address';
import type { PublicationChange } from '@/lib/operations/preparePublication';
import { canChangePublication } from '@/lib/operations/preparePublication';
import type { PublicationState } from '@/lib/operations/publicationState';
import { loadState } from '@/lib/operations/publicationState';
import { humanise } from '@/lib/values/humanise';
import { only } from '@/lib/values/json';
import styles from './Record.module.css';

const NOTES: Record<PublicationState, string> = {
  draft: 'Not public yet.',
  published: '',
  changed: 'The public sees an earlier version.',
};

interface Props extends AddressedRow {
  resource: Resource;
  hasEdits: boolean;
  writing: Writing;
}

/** Says whether a record is published, with the ways to change that. */
export function PublicationBar({ resource, address, row, hasEdits, writing }: Props): ReactNode {
  const { host, model } = useApi();
  const toasts = useToasts();
  const publishing = publishingOf(model, resource);
  const told = publishing && only(row, (name) => publishingColumns(publishing).includes(name));
  const { data: state } = useQuery({
    queryKey: queryKeys.data(host.id, 'state', addressText(address), told),
    enabled: publishing !== undefined,
    gcTime: 0,
    placeholderData: keepPreviousData,
    queryFn: async ({ signal }) =>
      (await loadState({ model, execute: executeOn(host.id, { fresh: true, signal }) }, { address, row })) ??
      null,
  });
  if (!state) return null;

  function button(kind: PublicationChange): ReactNode {
    async function run(): Promise<void> {
      const result = await writing.run(
        (writer) => publishRecord(writer, { address, row }, kind),
        `${kind}ed`,
      );
      if (isWrittenAsMeant(result)) toasts.done(`${humanise(kind)}ed`);
    }
    return (
      canChangePublication(model, resource, kind) && (
        <Button
          size="small"
          icon={kind === 'publish' ? Send : EyeOff}
          disabled={host.readOnly || hasEdits}
          onClick={run}
        >
          {humanise(kind)}
        </Button>
      )
    );
  }

  return (
    <div className={styles.publication}>
      <StateBadge state={state} />
      <span>{hasEdits && state !== 'published' ? 'Save before you publish.' : NOTES[state]}</span>
      {state !== 'draft' && button('unpublish')}
      {state !== 'published' && button('publish')}
    </div>
  );
}
