import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { Choice } from '@/components/ui/Choice';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import type { Grouping, Question } from '@/lib/features/figures/figures';
import { groupingsOf, pinnableFieldsOf } from '@/lib/features/pins/shapes';
import type { Scope } from '@/lib/features/transfer/readAll';
import type { Collection } from '@/lib/model/types';
import type { Filter } from '@/lib/operations/view';
import { grouped } from '@/lib/values/counted';
import { failureOf } from '@/lib/values/failure';
import { humanise } from '@/lib/values/humanise';
import { GroupTable } from './GroupTable';
import styles from './Summary.module.css';
import { useFigures } from './useFigures';

interface Props {
  collection: Collection;
  view: Scope;
  question: Question;
  /** With nothing, the summary closes. */
  onAsk: (question: Question | undefined) => void;
  onFilter: (filter: Filter) => void;
}

/** The count, sum and average of all of a view's rows, whole or in groups. */
export default function Summary({ collection, view, question, onAsk, onFilter }: Props): ReactElement {
  const { query, progress, stop } = useFigures(collection, view, question);
  const fields = pinnableFieldsOf(collection);
  const numbers = fields.filter(({ holds }) => holds === 'number').map(({ name }) => name);
  const figures = query.isFetching || query.isError ? undefined : query.data;

  return (
    <section className={styles.summary} aria-label="Summary">
      <div className={styles.choices}>
        <Choice
          label="Group by"
          options={[null, ...groupingsOf(fields)]}
          labelOf={nameOfGrouping}
          value={question.by ?? null}
          onChange={(by) => onAsk({ ...question, by: by ?? undefined })}
        />
        <Choice
          label="Add up"
          options={[null, ...numbers]}
          labelOf={(name) => (name ? humanise(name) : 'Nothing')}
          value={question.sumOf ?? null}
          onChange={(sumOf) => onAsk({ ...question, sumOf: sumOf ?? undefined })}
        />
        <p role="status">
          {query.isFetching && <Spinner label="Working it out" />}
          {query.isFetching && progress && (
            <>
              {grouped(progress.done)} {progress.total !== null && `of ${grouped(progress.total)} `}rows read
              <Button variant="link" onClick={stop}>
                Stop here
              </Button>
            </>
          )}
          {figures &&
            !figures.partial &&
            (figures.from === 'rows' ? 'From every row' : 'From the API’s aggregates')}
        </p>
        <IconButton icon={X} label="Close the summary" onClick={() => onAsk(undefined)} />
      </div>
      {!query.isFetching && (query.isError || figures?.partial) && (
        <Notice tone={query.isError ? 'danger' : 'warning'}>
          {query.isError ? failureOf(query.error).message : `These figures are partial. ${figures?.partial}`}{' '}
          <Button variant="link" onClick={() => query.refetch()}>
            Read again
          </Button>
        </Notice>
      )}
      {figures && <GroupTable {...{ collection, question, figures, onFilter }} />}
    </section>
  );
}

function nameOfGrouping(by: Grouping | null): string {
  return by ? `${humanise(by.field)}${by.byMonth ? ', by month' : ''}` : 'Nothing';
}
