import { useState } from 'react';
import { placeKeyOf } from '@/components/state/popupPlace';
import { type OpenRecord, parametersOf, viewStateFrom } from '@/lib/features/table/viewState';

/** What the popup shows. */
export interface PopupPlace {
  collectionId?: string;
  record?: OpenRecord;
}

/** The popup closes at any click outside it, so it opens again where it was, and on the same draft. */
export function usePlace(hostId: string): [PopupPlace, (place: PopupPlace) => void] {
  const key = placeKeyOf(hostId);
  const [place, setPlace] = useState(() => recall(key));
  return [
    place,
    (next) => {
      setPlace(next);
      const parameters = new URLSearchParams({ collection: next.collectionId ?? '', ...parametersOf(next) });
      try {
        localStorage.setItem(key, String(parameters));
      } catch {
        // A private window has no such storage. The popup then starts from the top.
      }
    },
  ];
}

function recall(key: string): PopupPlace {
  try {
    const parameters = new URLSearchParams(localStorage.getItem(key) ?? '');
    return {
      collectionId: parameters.get('collection') ?? undefined,
      record: viewStateFrom(parameters).record,
    };
  } catch {
    return {};
  }
}
