import { Sigma } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { ValueCell } from '@/components/fields/ValueCell';
import { PinViewButton } from '@/components/pins/PinViewButton';
import { Keys } from '@/components/shortcuts/Keys';
import { SHORTCUTS } from '@/components/shortcuts/shortcuts';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import type { Rows } from '@/components/table/useRows';
import { Button, IconButton } from '@/components/ui/Button';
import { Popover } from '@/components/ui/Popover';
import { SearchInput } from '@/components/ui/SearchInput';
import { useDebounced } from '@/components/ui/useDebounced';
import { samplesOf } from '@/lib/features/table/samples';
import type { ViewState } from '@/lib/features/table/viewState';
import type { Collection } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import { own } from '@/lib/values/json';
import { textOf } from '@/lib/values/textOf';
import { ColumnsMenu } from './ColumnsMenu';
import styles from './Data.module.css';
import { Chip, Filters } from './Filters';
import { ListArguments } from './ListArguments';
import { SaveViewButton } from './SaveViewButton';
import { TableLanguages } from './TableLanguages';
import type { ChangeView } from './useViewState';

interface Props {
  collection: Collection;
  view: ViewState;
  columns: string[];
  /** Those of them that a saved view keeps. */
  keptColumns: string[];
  rows: Rows;
  change: ChangeView;
  onColumns: (columns: string[] | undefined) => void;
}

export function Toolbar(props: Props): ReactElement {
  const { collection, view, columns, keptColumns, rows, change, onColumns } = props;
  const input = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useDebounced(view.search, (typed) =>
    change({ search: typed }, { replace: true }),
  );
  useShortcut('search', () => input.current?.select());
  const { parent } = view;
  const given = collection.list.requiredArguments.map(
    ({ name, type }) => `${humanise(name)}: ${textOf(own(view.arguments, name), type)}`,
  );

  return (
    <div className={styles.toolbar}>
      <SearchInput
        ref={input}
        className={styles.search}
        label={`Search ${collection.name.toLowerCase()}`}
        hint={<Keys keys={SHORTCUTS.search.keys} />}
        value={search}
        onChange={setSearch}
      />
      {parent && (
        <Chip name="the relation" onRemove={() => change({ parent: undefined })}>
          <span>
            {humanise(parent.relation)} of{' '}
            <ValueCell
              type={{ kind: 'relation', collection: parent.collection, nullable: false }}
              value={{ key: parent.key, label: null }}
            />
          </span>
        </Chip>
      )}
      {!parent && given.length > 0 && (
        <Popover label="Arguments" trigger={<Button>{given.join(', ')}</Button>}>
          <ListArguments
            collection={collection}
            given={view.arguments}
            onApply={(values) => change({ arguments: values })}
          />
        </Popover>
      )}
      <Filters
        collection={collection}
        filters={view.filters}
        samples={() => samplesOf(rows.held())}
        onChange={(filters) => change({ filters })}
      />
      <span className={styles.gap} />
      <TableLanguages {...{ collection, view, rows, change }} />
      <IconButton
        variant="default"
        icon={Sigma}
        label="Summarise and group"
        aria-expanded={view.summary !== undefined}
        onClick={() => change({ summary: view.summary ? undefined : {} })}
      />
      <PinViewButton collection={collection} view={{ ...view, columns: keptColumns }} />
      {/* Beside an open record, “Save” must mean that record. */}
      {!view.record && <SaveViewButton collectionId={collection.id} view={view} columns={keptColumns} />}
      <ColumnsMenu collection={collection} columns={columns} onChange={onColumns} />
    </div>
  );
}
