import { type ReactElement, useState } from 'react';
import { Counts } from '@/components/jobs/Counts';
import { Differences, type ListedRow, ROWS_AT_ONCE, RowsTable } from '@/components/jobs/RowsTable';
import type { Tone } from '@/components/ui/Badge';
import type { ComparedRecord, Standing } from '@/lib/features/transfer/copy/compareHosts';
import { STANDINGS } from '@/lib/features/transfer/copy/compareHosts';
import type { CollectionPair } from '@/lib/features/transfer/copy/pairCollections';
import type { CollectionChoices } from '@/lib/features/transfer/copy/request';
import { canMatchBy } from '@/lib/features/transfer/import/importFields';
import { indexed } from '@/lib/values/indexed';
import { FieldChoices } from './FieldChoices';
import { MatchChoice } from './MatchChoice';
import styles from './Transfer.module.css';

const TONES: Record<Standing, Tone> = {
  'only here': 'success',
  different: 'accent',
  'only there': 'warning',
  same: 'neutral',
  'referred to': 'neutral',
  refused: 'danger',
};

interface Props {
  pair: CollectionPair;
  /** Absent while the hosts are being compared. */
  records: ComparedRecord[] | undefined;
  choices: CollectionChoices;
  onChange: (choices: CollectionChoices) => void;
}

export function ComparedCollection({ pair, records = [], choices, onChange }: Props): ReactElement {
  const [shown, setShown] = useState<Standing>();
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const { name, key } = pair.from.collection;
  const groups = indexed(records, ({ standing }) => [standing]);
  const listed = (shown && groups.get(shown)) || [];
  const counts = STANDINGS.flatMap((standing) => {
    const count = groups.get(standing)?.length;
    return count ? { name: standing, words: standing, count, tone: TONES[standing] } : [];
  });
  const matchable = pair.fields.filter(({ target }) => canMatchBy(target)).map((field) => field.name);

  const rowOf = (record: ComparedRecord, index: number): ListedRow => ({
    number: index + 1,
    name: record.label,
    details: record.problem ?? <Differences collection={pair.to.collection} change={record} />,
  });
  return (
    <section className={styles.compared} aria-label={name}>
      <header>
        <h3>{name}</h3>
        <MatchChoice
          label="Match by"
          otherwise="Earlier copies"
          fields={[...new Set([...matchable, ...(key.length === 1 ? key : [])])]}
          value={choices.match}
          onChange={(match) => onChange({ ...choices, match })}
        />
      </header>
      <Counts
        counts={counts}
        shown={shown}
        onShow={(standing) => setShown(standing === shown ? undefined : standing)}
      />
      {listed.length > 0 && (
        <RowsTable
          headings={['Record', 'Details']}
          rows={listed.slice(0, limit).map(rowOf)}
          total={listed.length}
          onMore={() => setLimit(limit * 2)}
        />
      )}
      <FieldChoices
        pair={pair}
        choices={choices.fields ?? {}}
        onChange={(fields) => onChange({ ...choices, fields })}
      />
    </section>
  );
}
