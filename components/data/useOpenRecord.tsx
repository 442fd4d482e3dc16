import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { VariantBadge } from '@/components/editing/VariantBadge';
import { CreateRecord } from '@/components/record/CreateRecord';
import { KeylessPanel, Panel, RecordPanel } from '@/components/record/RecordPanel';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import type { Rows } from '@/components/table/useRows';
import { samplesOf } from '@/lib/features/table/samples';
import type { ViewState } from '@/lib/features/table/viewState';
import type { Collection } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { addressText, isInVariant } from '@/lib/operations/address';
import { variantOfView } from '@/lib/operations/listSource';
import { keyOf, keyText, type Row, variantIn } from '@/lib/operations/rows';
import type { ChangeView } from './useViewState';

export interface RecordNavigation {
  /** Where the open record is in the table, if it is there. */
  index: number | undefined;
  /** Opens a record and moves the focus there, which is otherwise a Tab through every column's heading away. */
  enter(index: number): void;
  panel: ReactNode;
}

/** The side panel of a collection's view, and stepping through its rows. */
export function useOpenRecord(
  collection: Collection,
  rows: Rows,
  view: ViewState,
  change: ChangeView,
): RecordNavigation {
  const { record } = view;
  // A row with no key has nothing to be named by in the URL.
  const [keyless, setKeyless] = useState<{ row: Row; index: number }>();
  const variant = { ...variantOfView(collection, view), ...record?.variant };
  const address = record?.key && { collection: collection.id, key: record.key, variant };
  const openKey = address && addressText(address);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the slots and the criteria stand for the rows
  const found = useMemo(
    () => (address ? indexOfRecord(collection, rows, address) : undefined),
    [collection, openKey, rows.state.slots, JSON.stringify(rows.local)],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  const samples = useMemo(
    () => (record ? samplesOf(rows.held()) : {}),
    [Boolean(record), rows.state.slots.length > 0],
  );
  const index = record ? found : keyless?.index;

  function open(at: number): void {
    const row = rows.at(at);
    if (!row) return;
    const key = keyOf(collection, row);
    setKeyless(key ? undefined : { row, index: at });
    // Stepping through records is one entry in the history.
    change(
      { record: key ? { key, variant: variantIn(collection, row) } : undefined },
      { replace: record !== undefined },
    );
  }

  const [entered, setEntered] = useState<number>();
  useEffect(() => {
    if (entered === undefined || entered !== index) return;
    document.querySelector<HTMLElement>('aside[aria-label="Record"]')?.focus();
    setEntered(undefined);
  }, [entered, index]);

  function enter(at: number): void {
    open(at);
    setEntered(at);
  }

  function onClose(): void {
    setKeyless(undefined);
    change({ record: undefined });
    document.querySelector<HTMLElement>('[role="grid"]')?.focus({ preventScroll: true });
  }

  const stepTo = (at: number): (() => void) | undefined =>
    at >= 0 && at < rows.count ? () => open(at) : undefined;
  const [onPrevious, onNext] = index === undefined ? [] : [stepTo(index - 1), stepTo(index + 1)];
  useShortcut('previous', onPrevious);
  useShortcut('next', index === undefined && !record ? stepTo(0) : onNext);

  function panel(): ReactNode {
    if (!record)
      return (
        keyless && (
          <KeylessPanel collection={collection} row={keyless.row} {...{ onPrevious, onNext, onClose }} />
        )
      );
    if (record.key === null || !address) {
      const { copyOf, restores } = record.key === null ? record : {};
      const name = collection.singularName.toLowerCase();
      return (
        <Panel
          title={restores ? `Create the ${name} again` : `New ${name}`}
          badge={<VariantBadge resource={collection} variant={variant} />}
          onClose={onClose}
        >
          <CreateRecord
            key={JSON.stringify([copyOf, restores, variant, view.parent])}
            {...{ collection, variant, copyOf, restores, samples }}
            parent={view.parent}
            onCreated={(created) => change({ record: created ?? undefined }, { replace: true })}
          />
        </Panel>
      );
    }
    return (
      <RecordPanel
        key={openKey}
        resource={collection}
        address={address}
        listed={index === undefined ? undefined : rows.at(index)}
        onDuplicate={(original) =>
          change({ record: { key: null, copyOf: original.key, variant: original.variant } })
        }
        onVariant={(other) => change({ record: { key: address.key, variant: other } }, { replace: true })}
        {...{ samples, onPrevious, onNext, onClose }}
      />
    );
  }

  return { index, enter, panel: panel() };
}

function indexOfRecord(collection: Collection, rows: Rows, { key, variant }: Address): number | undefined {
  const held = rows.held();
  const index = held.findIndex(
    (row) => keyText(keyOf(collection, row) ?? {}) === keyText(key) && isInVariant(collection, row, variant),
  );
  if (index === -1) return undefined;
  // The rows in memory need not start at the top of the table.
  const slot = rows.local
    ? undefined
    : rows.state.slots.find((candidate) => candidate.rows?.includes(held[index] as Row));
  return slot?.rows ? slot.start + slot.rows.indexOf(held[index] as Row) : index;
}
