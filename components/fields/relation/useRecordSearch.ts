import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '@/lib/values/failure';
import { isSameValue, type Json } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { type RecordPage, useFields } from '../shared/FieldsProvider';

const TYPING_PAUSE_MS = 200;

/** One page to fetch, and what the pages before it held. */
interface Request {
  text: string;
  position: Json | null;
  earlier: Reference[];
}

interface Answer extends RecordPage {
  request: Request;
  failure?: string;
}

export interface RecordSearch {
  references: Reference[];
  isLoading: boolean;
  failure: string | undefined;
  /** Null stops searching. */
  search: (text: string | null) => void;
  loadMore: () => void;
}

/** Searches a collection on the server, page by page. A new search aborts the one before it. */
export function useRecordSearch(collection: string): RecordSearch {
  const { searchRecords } = useFields();
  const [request, setRequest] = useState<Request>();
  const [latest, setLatest] = useState<Answer>();
  const answer = latest?.request === request ? latest : undefined;

  const load = useEffectEvent(async (asked: Request, signal: AbortSignal) => {
    try {
      const { references, next } = await searchRecords(collection, asked.text, asked.position, signal);
      if (!signal.aborted) setLatest({ request: asked, references: [...asked.earlier, ...references], next });
    } catch (error) {
      if (!signal.aborted)
        setLatest({
          request: asked,
          references: asked.earlier,
          next: null,
          failure: `The search failed: ${messageOf(error)}`,
        });
    }
  });

  useEffect(() => {
    if (!request) return;
    const controller = new AbortController();
    const isTyping = request.text !== '' && request.position === null;
    const timer = setTimeout(() => load(request, controller.signal), isTyping ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [request]);

  function loadMore(): void {
    // A server that repeats its position would be asked for ever.
    if (!answer || answer.next === null || isSameValue(answer.next, answer.request.position)) return;
    setRequest({ text: answer.request.text, position: answer.next, earlier: answer.references });
  }

  return {
    references: answer?.references ?? request?.earlier ?? [],
    isLoading: request !== undefined && answer === undefined,
    failure: answer?.failure,
    search: (text) => setRequest(text === null ? undefined : { text, position: null, earlier: [] }),
    loadMore,
  };
}
