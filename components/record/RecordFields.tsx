import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import type { DraftFieldsProps } from '@/components/editing/DraftFields';
import { DraftFields } from '@/components/editing/DraftFields';
import { TranslationsInput } from '@/components/languages/TranslationsInput';
import { useApi } from '@/components/state/Api';
import { useLayout } from '@/components/state/useLayout';
import { Button } from '@/components/ui/Button';
import { hiddenNames, sectionsOf } from '@/lib/features/curation/outline';
import { translationsOf } from '@/lib/model/languages';
import type { Resource } from '@/lib/model/types';
import type { Row } from '@/lib/operations/rows';
import { plainTextOf } from '@/lib/operations/rows';
import type { Problem } from '@/lib/values/check';
import { isRequired } from '@/lib/values/check';
import { counted } from '@/lib/values/counted';
import { withMember } from '@/lib/values/formValues';
import { own } from '@/lib/values/json';
import { problemsUnder } from '@/lib/values/placeProblems';
import type { InputField } from '@/lib/values/valueType';

interface Props extends Omit<DraftFieldsProps, 'layoutId'> {
  resource: Resource;
  /** The stored record, where there is one. */
  row?: Row;
}

/** A record's fields as the team has arranged them, with its translations. */
export function RecordFields({ resource, row, ...form }: Props): ReactElement {
  const { fields, draft, initial, problems, writing } = form;
  const { host, model } = useApi();
  const [{ outline }] = useLayout(resource.id);
  const [showsHidden, setShowsHidden] = useState(false);
  const translations = translationsOf(model, resource);
  const translated = fields.find(({ name }) => name === translations?.name);

  // Nothing that is about to be sent, or that stands in the way of that, is out of sight.
  const failures = writing.result?.status === 'failed' ? writing.result.failures : [];
  const needsAttention = (field: InputField): boolean =>
    (row
      ? draft.edits.fields.includes(field.name)
      : isRequired(field) || Object.hasOwn(draft.values, field.name)) ||
    problems.some(({ path }) => path[0] === field.name) ||
    failures.some((failure) => failure.field === field.name);
  const hidden = fields.filter(
    (field) => hiddenNames(outline).includes(field.name) && !needsAttention(field),
  );
  const isShown = (field: InputField): boolean =>
    !field.isPlumbing && field !== translated && (showsHidden || !hidden.includes(field));

  const sections = sectionsOf(fields.filter(isShown), ({ name }) => name, outline);
  const headings = Object.fromEntries(
    sections.flatMap(({ heading, items: [first] }) => (heading && first ? [[first.name, heading]] : [])),
  );
  const arranged = [
    ...sections.flatMap(({ items }) => items),
    ...fields.filter((field) => !isShown(field)).map((field) => ({ ...field, isPlumbing: true })),
  ];

  const translationsInput = (all: Problem[]): ReactNode =>
    translations &&
    translated && (
      <TranslationsInput
        {...{ resource, translations }}
        field={translated}
        value={own(draft.values, translated.name)}
        initial={own(initial, translated.name)}
        preferred={plainTextOf(own(row, translations.language.name)) ?? undefined}
        problems={problemsUnder(all, translated.name)}
        disabled={host.readOnly}
        onChange={(value) => draft.setValues(withMember(draft.values, translated.name, value))}
      />
    );
  // They lead where they hold the record's name.
  const leads = !fields.some(({ name }) => name === resource.labelField);
  const frame = (others: ReactElement, all: Problem[]): ReactElement => (
    <>
      {leads && translationsInput(all)}
      {others}
      {!leads && translationsInput(all)}
    </>
  );
  return (
    <>
      <DraftFields {...form} {...{ headings, frame }} layoutId={resource.id} fields={arranged} />
      {hidden.length > 0 && (
        <div>
          <Button variant="link" onClick={() => setShowsHidden(!showsHidden)}>
            {showsHidden ? 'Fold away' : 'Show'} {counted(hidden.length, 'hidden field')}
          </Button>
        </div>
      )}
    </>
  );
}
