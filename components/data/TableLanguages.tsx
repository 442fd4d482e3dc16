import type { ReactNode } from 'react';
import { LanguageSwitcher } from '@/components/languages/LanguageSwitcher';
import { useLanguages } from '@/components/languages/useLanguages';
import { useApi } from '@/components/state/Api';
import type { Rows } from '@/components/table/useRows';
import type { ViewState } from '@/lib/features/table/viewState';
import { languageArgumentOf, translationsOf } from '@/lib/model/languages';
import type { Collection } from '@/lib/model/types';
import type { Language } from '@/lib/operations/languages';
import { languageOf } from '@/lib/operations/languages';
import { variantOfView } from '@/lib/operations/listSource';
import { own } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import type { ChangeView } from './useViewState';

interface Props {
  collection: Collection;
  view: ViewState;
  rows: Rows;
  change: ChangeView;
}

/** Chooses a table's language, whether an argument does that or its records hold a list of translations. */
export function TableLanguages(props: Props): ReactNode {
  const { model } = useApi();
  const input = languageArgumentOf(props.collection) ?? translationsOf(model, props.collection)?.language;
  return input && <Switcher {...props} type={input.type} />;
}

function Switcher({ collection, view, rows, change, type }: Props & { type: ValueType }): ReactNode {
  const offered = useLanguages(type);
  const argument = languageArgumentOf(collection);
  const value = argument
    ? (own(variantOfView(collection, view), argument.name) ?? own(rows.at(0), argument.field ?? ''))
    : view.language;
  const chosen = value === undefined || value === null ? undefined : languageOf(value);
  const current = offered?.find(({ code }) => code === chosen?.code) ?? chosen;

  function choose(language: Language): void {
    if (!argument)
      return void change({ language: language.code === view.language ? undefined : language.code });
    const variant = { [argument.name]: language.value };
    change({
      arguments: { ...view.arguments, ...variant },
      filters: view.filters.filter((filter) => !('field' in filter) || filter.field !== argument.field),
      record: view.record && { ...view.record, variant: { ...view.record.variant, ...variant } },
    });
  }

  // The rows of a relation are in their parent's language.
  if (!offered || offered.length === 1 || (argument && view.parent)) return null;
  return <LanguageSwitcher {...{ current, offered }} onChange={choose} />;
}
