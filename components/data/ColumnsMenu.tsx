import { Columns3 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { useLayout } from '@/components/state/useLayout';
import { Button } from '@/components/ui/Button';
import { Choice } from '@/components/ui/Choice';
import { Popover } from '@/components/ui/Popover';
import { SearchInput } from '@/components/ui/SearchInput';
import { columnsThrough, countColumnsOf } from '@/lib/model/relatedColumns';
import type { Collection, Field } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import { ColumnList } from './ColumnList';
import styles from './Columns.module.css';

const SEARCHABLE_FROM = 12;
const FROZEN_COUNTS = [0, 1, 2, 3];

interface Props {
  collection: Collection;
  columns: string[];
  /** Undefined goes back to the default columns. */
  onChange: (columns: string[] | undefined) => void;
}

export function ColumnsMenu(props: Props): ReactElement {
  return (
    <Popover label="Columns" align="end" trigger={<Button icon={Columns3}>Columns</Button>}>
      <Choices {...props} />
    </Popover>
  );
}

function Choices({ collection, columns, onChange }: Props): ReactElement {
  const { model } = useApi();
  const [{ frozen = 0 }, arrange] = useLayout(collection.id);
  const [search, setSearch] = useState('');
  const own = collection.fields.filter(({ recordOnly }) => !recordOnly);
  // A count that is a field of the row's own is already listed.
  const counts = countColumnsOf(model, collection).filter(
    ({ name, path }) => columns.includes(name) || !own.some((field) => field.path.join() === path.join()),
  );
  const text = search.trim().toLowerCase();
  const matches = ({ name }: Field): boolean =>
    [humanise(name), name].some((spelling) => spelling.toLowerCase().includes(text));
  const list = { columns, onChange };

  return (
    <div className={styles.menu}>
      {(own.length >= SEARCHABLE_FROM || own.some(({ reference }) => reference)) && (
        <SearchInput label="Find a column" value={search} onChange={setSearch} />
      )}
      <div className={styles.choices}>
        {text ? (
          <ColumnList
            {...list}
            fields={[...own, ...counts, ...own.flatMap((field) => columnsThrough(model, field))].filter(
              matches,
            )}
          />
        ) : (
          <>
            <ColumnList {...list} fields={own} />
            {counts.length > 0 && <h3>Counts</h3>}
            <ColumnList {...list} fields={counts} />
          </>
        )}
      </div>
      <Choice
        label="Frozen columns"
        options={FROZEN_COUNTS}
        labelOf={(count) => (count === 0 ? 'None' : `The first ${count}`)}
        value={frozen}
        onChange={(count) => arrange({ frozen: count })}
      />
      <Button size="small" onClick={() => onChange(undefined)}>
        Back to the default
      </Button>
    </div>
  );
}
