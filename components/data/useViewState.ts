import { useMemo } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '@/components/state/Api';
import { currentQuery, useParameters } from '@/components/state/hashLocation';
import { routes } from '@/lib/features/navigation/routes';
import { parametersOf, type ViewState, viewStateFrom } from '@/lib/features/table/viewState';
import type { Collection } from '@/lib/model/types';
import { lostFieldOf } from '@/lib/operations/filters/lostField';
import { invalidInput } from '@/lib/values/failure';

export type ChangeView = (changes: Partial<ViewState>, options?: { replace: boolean }) => void;

/** The view that the URL describes, and a function that changes it. Throws for one that cannot be shown truly. */
export function useViewState(collection: Collection): [ViewState, ChangeView] {
  const { host, model } = useApi();
  const [, navigate] = useLocation();
  const parameters = useParameters();
  const view = useMemo(() => viewStateFrom(parameters), [parameters]);

  const lost = useMemo(() => lostFieldOf(model, collection, view), [model, collection, view]);
  if (lost) throw invalidInput(`This view uses the field ${lost}, which ${collection.name} no longer has.`);

  const change: ChangeView = (changes, options) => {
    // Read afresh: a pause in typing and a click can both change the view between two renders.
    const current = viewStateFrom(new URLSearchParams(currentQuery()));
    navigate(routes.data(host.id, collection.id, parametersOf({ ...current, ...changes })), options);
  };
  return [view, change];
}
