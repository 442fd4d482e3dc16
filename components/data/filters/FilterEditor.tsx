import { Plus, X } from 'lucide-react';
import { type FormEvent, Fragment, type ReactElement, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { Button, IconButton } from '@/components/ui/Button';
import { BLANK_DRAFT, draftOf, type TestDraft, testFrom } from '@/lib/features/table/filterDraft';
import type { Collection } from '@/lib/model/types';
import { type Filter, testsOf } from '@/lib/operations/filters/filter';
import type { FilterSubject } from '@/lib/operations/filters/subjects';
import { splitView } from '@/lib/operations/listSource';
import type { Row } from '@/lib/operations/rows';
import { failureOf } from '@/lib/values/failure';
import styles from './Filters.module.css';
import { TestEditor } from './TestEditor';

interface Props {
  collection: Collection;
  subjects: FilterSubject[];
  filter?: Filter;
  /** The view's other filters, which may leave the API no way to apply this one. */
  others: Filter[];
  samples: Row;
  onApply: (filter: Filter) => void;
}

/** One test, or several of which any may hold. */
export function FilterEditor({
  collection,
  subjects,
  filter,
  others,
  samples,
  onApply,
}: Props): ReactElement {
  const { model } = useApi();
  const [drafts, setDrafts] = useState(filter ? testsOf(filter).map(draftOf) : [BLANK_DRAFT]);
  const [problem, setProblem] = useState<string>();
  const isLocal = subjects.some(({ name, isLocal }) => isLocal && drafts.some(({ field }) => field === name));

  function change(next: TestDraft[]): void {
    setDrafts(next);
    setProblem(undefined);
  }

  function apply(event: FormEvent): void {
    event.preventDefault();
    try {
      const anyOf = drafts.map((draft) => testFrom(draft, subjects, samples, model.types));
      const made = anyOf.length === 1 && anyOf[0] ? anyOf[0] : { anyOf };
      splitView(model, collection, { filters: [...others, made] });
      onApply(made);
    } catch (error) {
      setProblem(failureOf(error).message);
    }
  }

  return (
    <form className={styles.editor} onSubmit={apply}>
      {drafts.map((draft, index) => (
        <Fragment key={`${index} of ${drafts.length}`}>
          {drafts.length > 1 && (
            <div className={styles.divider}>
              {index === 0 ? 'Any of' : 'or'}
              <IconButton
                size="small"
                icon={X}
                label={`Remove condition ${index + 1}`}
                onClick={() => change(drafts.toSpliced(index, 1))}
              />
            </div>
          )}
          <TestEditor
            {...{ subjects, samples, draft }}
            suffix={index === 0 ? '' : ` ${index + 1}`}
            hasFocus={index === drafts.length - 1}
            onChange={(edited) => change(drafts.with(index, edited))}
          />
        </Fragment>
      ))}
      {isLocal && <p>The API cannot filter by this field, so only loaded rows are looked at.</p>}
      {problem && <p role="alert">{problem}</p>}
      <div className={styles.buttons}>
        <Button type="submit" variant="primary" disabled={!drafts[0]?.field}>
          Apply
        </Button>
        <Button
          variant="quiet"
          icon={Plus}
          disabled={!drafts.at(-1)?.field}
          onClick={() => change([...drafts, BLANK_DRAFT])}
        >
          Or
        </Button>
      </div>
    </form>
  );
}
