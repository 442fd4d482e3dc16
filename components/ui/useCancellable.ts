import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { isAbort } from '@/lib/values/failure';

export interface Cancellable<Output, Input = void> {
  start(input: Input): void;
  cancel(): void;
  isPending: boolean;
  output: Output | undefined;
  /** Cancelling is not an error. */
  error: Error | undefined;
}

export interface Listeners<Output> {
  onSuccess?: (output: Output) => void;
  onError?: (error: Error) => void;
}

/** Work that the user starts, and that waits on a host for as long as the user lets it. */
export function useCancellable<Output, Input = void>(
  work: (signal: AbortSignal, input: Input) => Promise<Output>,
  listeners: Listeners<Output> = {},
): Cancellable<Output, Input> {
  const attempt = useRef<AbortController>(undefined);
  const { mutate, isPending, data, error } = useMutation({
    ...listeners,
    mutationFn(input: Input) {
      attempt.current = new AbortController();
      return work(attempt.current.signal, input);
    },
  });
  return {
    start: (input) => mutate(input),
    cancel: () => attempt.current?.abort(),
    isPending,
    output: data,
    error: error && !isAbort(error) ? error : undefined,
  };
}
