import type { ReactElement, ReactNode } from 'react';
import { FieldList } from '@/components/fields/FieldList';
import { useApi } from '@/components/state/Api';
import { useLayout } from '@/components/state/useLayout';
import { Notice } from '@/components/ui/Notice';
import type { Row } from '@/lib/operations/rows';
import type { Problem } from '@/lib/values/check';
import type { InputField } from '@/lib/values/valueType';
import { DraftNotices } from './DraftNotices';
import type { DraftForm } from './useDraft';
import type { Writing } from './useWrite';
import { WriteProblems } from './WriteProblems';

export interface DraftFieldsProps {
  /** Where the user's choice of widgets is kept. */
  layoutId: string;
  fields: InputField[];
  draft: DraftForm;
  /** Given where changes are to be marked. */
  initial?: Row;
  /** `initial` is a stored record, which may hold values that it does not show. */
  editsRecord?: boolean;
  samples?: Row;
  /** Found before sending. Those that the server finds come from `writing`. */
  problems: Problem[];
  writing: Writing;
  headings?: Record<string, string>;
  /** Puts more around the fields. It is given all the problems. */
  frame?: (fields: ReactElement, problems: Problem[]) => ReactNode;
}

/** A form's fields, under whatever there is to say of its draft and its last write. */
export function DraftFields({
  layoutId,
  draft,
  problems,
  writing,
  frame = (fields) => fields,
  ...list
}: DraftFieldsProps): ReactElement {
  const { host } = useApi();
  const [{ widgets }, arrange] = useLayout(layoutId);
  const failures = writing.result?.status === 'failed' ? writing.result.failures : [];
  const reported = failures.flatMap(({ field, message }) => (field ? [{ path: [field], message }] : []));
  const all = [...problems, ...reported];
  return (
    <>
      {host.readOnly && <Notice>{host.name} is read-only, so nothing can be saved.</Notice>}
      <DraftNotices draft={draft} />
      <WriteProblems writing={writing} />
      {frame(
        <FieldList
          {...list}
          values={draft.values}
          onChange={draft.setValues}
          problems={all}
          kinds={widgets}
          onKindChange={(name, kind) => arrange({ widgets: { ...widgets, [name]: kind } })}
          disabled={host.readOnly}
        />,
        all,
      )}
    </>
  );
}
