import type { ReactElement } from 'react';
import { use, useState } from 'react';
import { FieldList } from '@/components/fields/FieldList';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { Spinner } from '@/components/ui/Spinner';
import type { Translations } from '@/lib/model/languages';
import { findField } from '@/lib/model/lookup';
import type { Resource } from '@/lib/model/types';
import type { Language } from '@/lib/operations/languages';
import { languageOf } from '@/lib/operations/languages';
import type { Problem } from '@/lib/values/check';
import { itemsOf } from '@/lib/values/formValues';
import { humanise } from '@/lib/values/humanise';
import { inputObjectOf } from '@/lib/values/inputObjects';
import type { Json, Value, Variables } from '@/lib/values/json';
import { isEmpty, memberOf, only } from '@/lib/values/json';
import { isInFamily } from '@/lib/values/kinds';
import { problemsUnder } from '@/lib/values/placeProblems';
import type { InputField } from '@/lib/values/valueType';
import { LanguageSwitcher } from './LanguageSwitcher';
import styles from './Languages.module.css';
import { TableLanguage, useLanguages } from './useLanguages';

interface Props {
  resource: Resource;
  translations: Translations;
  /** The form's field for the whole list. */
  field: InputField;
  value: Value | undefined;
  initial: Value | undefined;
  /** The code to open in, unless the table has chosen one. */
  preferred: string | undefined;
  problems: Problem[];
  disabled: boolean;
  onChange: (value: Value | undefined) => void;
}

/** A list of translations, shown one language at a time or two side by side. */
export function TranslationsInput(props: Props): ReactElement {
  const { resource, translations, field, value, initial, preferred, problems, disabled, onChange } = props;
  const { types } = useFields();
  const offered = useLanguages(translations.language.type);
  const ofTable = use(TableLanguage);
  const [chosen, setChosen] = useState<{ language: Language; under: string | undefined }>();
  const [compared, setCompared] = useState<Language>();

  const items = itemsOf(value);
  const languageIn = (item: Value | undefined): Language => {
    const own = languageOf((memberOf(item, translations.language.name) ?? null) as Json);
    return offered?.find(({ code }) => code === own.code) ?? own;
  };
  const present = items.map(languageIn);
  const known = [...present, ...(offered ?? [])];
  const current =
    (chosen?.under === ofTable ? chosen?.language : undefined) ??
    known.find(({ code }) => code === (ofTable ?? preferred)) ??
    present[0] ??
    known.find(({ code }) => code.toLowerCase().startsWith(navigator.language.slice(0, 2))) ??
    known[0];
  const beside = compared?.code === current?.code ? undefined : compared;
  const shown = [beside, current].filter((language) => language !== undefined);

  const itemType = field.type.kind === 'list' ? field.type.item : field.type;
  const fields = (inputObjectOf(itemType, undefined, types)?.fields ?? []).map((input) =>
    input.name === translations.language.name ? { ...input, isPlumbing: true } : input,
  );

  function column(language: Language): ReactElement {
    const index = present.findIndex(({ code }) => code === language.code);
    const stored = itemsOf(initial).find((item) => languageIn(item).code === language.code);
    const start = newTranslation(resource, translations, fields, language);

    function edit(edited: Variables): void {
      if (index === -1) onChange([...items, edited]);
      // A language that was only looked at is not added.
      else if (stored || !isEmpty(only(edited, (name) => name !== translations.language.name)))
        onChange(items.with(index, edited));
      else onChange(items.length === 1 && initial === undefined ? undefined : items.toSpliced(index, 1));
    }

    return (
      <section key={language.code} aria-label={language.name}>
        {beside && <h3>{language.name}</h3>}
        <FieldList
          {...{ fields, disabled }}
          values={(items[index] ?? start) as Variables}
          initial={stored as Variables | undefined}
          problems={problemsUnder(problems, index)}
          onChange={edit}
        />
      </section>
    );
  }

  const elsewhere = problems.flatMap(({ path: [index, name], message }) => {
    const language = present[Number(index)];
    if (!language) return `${humanise(field.name)}: ${message}`;
    return shown.some(({ code }) => code === language.code)
      ? []
      : `${language.name}, ${humanise(`${name}`)}: ${message}`;
  });
  return (
    <div className={styles.translations} data-side-by-side={beside && ''}>
      {offered ? (
        <LanguageSwitcher
          {...{ current, offered, present }}
          compared={beside}
          onChange={(language) => setChosen({ language, under: ofTable })}
          onCompare={setCompared}
        />
      ) : (
        <Spinner label="Reading the languages…" />
      )}
      <div className={styles.columns}>{shown.map(column)}</div>
      {elsewhere.map((message) => (
        <p key={message} className={styles.error} role="alert" tabIndex={-1} aria-invalid>
          {message}
        </p>
      ))}
    </div>
  );
}

/** A long text that the record always has starts empty: a server may refuse a translation without it. */
function newTranslation(
  resource: Resource,
  translations: Translations,
  fields: InputField[],
  { value }: Language,
): Variables {
  const blanks = fields.filter(({ name }) => {
    const type = findField(resource, name)?.type;
    return type && !type.nullable && type.kind !== 'text' && isInFamily(type.kind, 'prose');
  });
  return { [translations.language.name]: value, ...Object.fromEntries(blanks.map(({ name }) => [name, ''])) };
}
