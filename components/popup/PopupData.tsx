import { ArrowLeft, Maximize2, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { WithModel } from '@/components/hosts/WithModel';
import { useNoteVisit } from '@/components/palette/recent';
import { CreateRecord } from '@/components/record/CreateRecord';
import { RecordView } from '@/components/record/RecordView';
import { useRecord } from '@/components/record/useRecord';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { Button, IconButton } from '@/components/ui/Button';
import { Dropdown } from '@/components/ui/Dropdown';
import { Placeholder } from '@/components/ui/Placeholder';
import { routes } from '@/lib/features/navigation/routes';
import { parametersOf } from '@/lib/features/table/viewState';
import { findCollection } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { addressText } from '@/lib/operations/address';
import { labelOf } from '@/lib/operations/recordLabel';
import type { Host } from '@/lib/session/host/host';
import { continueInTab } from './continueInTab';
import styles from './Popup.module.css';
import { usePaletteSearches } from './PopupPalette';
import { RecordFinder } from './RecordFinder';
import { type PopupPlace, usePlace } from './usePlace';

/** Pick a collection, find a record, and edit it or create one. */
export default function PopupData({ host }: { host: Host }): ReactElement {
  const [place, go] = usePlace(host.id);
  const route = routes.data(host.id, place.collectionId, parametersOf(place));
  useNoteVisit(host.id, place.collectionId, parametersOf(place).record, parametersOf(place).variant);
  const expand = useCallback(() => void continueInTab(route), [route]);
  // Firefox closes its popup as soon as a file picker opens.
  const isFirefox = location.protocol === 'moz-extension:';
  return (
    <WithModel host={host} onPickFile={isFirefox ? expand : undefined}>
      <Browser place={place} go={go} expand={expand} />
    </WithModel>
  );
}

interface Props {
  place: PopupPlace;
  go: (place: PopupPlace) => void;
  expand: () => void;
}

function Browser({ place, go, expand }: Props): ReactElement {
  const { host, model } = useApi();
  const offered = model.collections
    .filter(({ hidden, key, list }) => !hidden && key.length > 0 && list.requiredArguments.length === 0)
    .sort((a, b) => Number(b.favourite) - Number(a.favourite) || a.name.localeCompare(b.name));
  // Here, so that it outlasts the record that it found.
  const [search, setSearch] = useState('');
  const placed = findCollection(model, place.collectionId ?? '');
  const collection = placed ?? offered[0];
  const record = placed && place.record;
  const open = (opened: PopupPlace['record']): void => go({ collectionId: collection?.id, record: opened });
  const create = collection?.create && !host.readOnly ? () => open({ key: null }) : undefined;
  useShortcut('create', create);
  usePaletteSearches(collection?.id);
  if (!collection)
    return <Placeholder title="No collections were found" text="Open the API in a tab to query it." />;

  const back = (): void => go({ collectionId: collection.id });
  if (record?.key) {
    const address = { collection: collection.id, key: record.key, variant: record.variant ?? {} };
    return <OpenRecord key={addressText(address)} {...{ collection, address, back, expand }} />;
  }
  if (record) {
    return (
      <Frame title={`New ${collection.singularName.toLowerCase()}`} back={back} expand={expand}>
        <CreateRecord
          collection={collection}
          variant={{}}
          onCreated={(created) => (created ? open(created) : back())}
        />
      </Frame>
    );
  }
  return (
    <>
      <div className={styles.bar}>
        <Dropdown
          aria-label="Collection"
          className={styles.grow}
          options={offered.map(({ id, name }) => ({ value: id, label: name }))}
          value={collection.id}
          onChange={(collectionId) => {
            setSearch('');
            go({ collectionId });
          }}
        />
        {create && (
          <Button icon={Plus} onClick={create}>
            New
          </Button>
        )}
      </div>
      <RecordFinder
        key={collection.id}
        collection={collection}
        search={search}
        onSearch={setSearch}
        onOpen={open}
      />
    </>
  );
}

interface FrameProps {
  back: () => void;
  expand: () => void;
}

function OpenRecord({
  collection,
  address,
  ...frame
}: FrameProps & { collection: Collection; address: Address }): ReactElement {
  const record = useRecord({ address });
  return (
    <Frame title={labelOf(collection, record.data?.row ?? {}) || collection.singularName} {...frame}>
      <RecordView address={address} resource={collection} record={record} onDeleted={frame.back} />
    </Frame>
  );
}

function Frame({
  title,
  back,
  expand,
  children,
}: FrameProps & { title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <div className={styles.title}>
        <IconButton icon={ArrowLeft} label="Back to the list" onClick={back} />
        <h2>{title}</h2>
        <IconButton icon={Maximize2} label="Continue in a tab" onClick={expand} />
      </div>
      {children}
    </>
  );
}
