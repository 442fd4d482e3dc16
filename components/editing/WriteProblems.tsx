import { type ReactNode, useEffect, useRef } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { SchemaChangeHint } from '@/components/hosts/SchemaChangeHint';
import { useApi } from '@/components/state/Api';
import { Notice } from '@/components/ui/Notice';
import { describeFailure } from '@/lib/features/editing/writer';
import { failureOf } from '@/lib/values/failure';
import type { Writing } from './useWrite';

/** How servers word a name that their schema does not have, or a value that it now requires. */
const UNFIT_FOR_SCHEMA =
  /is not defined (by|on)|unknown (argument|type|field)|cannot query field|not found in type|required type .* was not provided/i;

/** Why the last write failed, if it did. There is no button to try again: only the user sends a write. */
export function WriteProblems({ writing: { error, result, verb, reset } }: { writing: Writing }): ReactNode {
  const { host } = useApi();
  const element = useRef<HTMLDivElement>(null);
  const failures = result?.status === 'failed' ? result.failures : undefined;
  const trouble = error ?? failures;
  useEffect(() => {
    if (trouble) element.current?.scrollIntoView({ block: 'nearest' });
  }, [trouble]);

  if (!trouble) return null;
  const reported: { message: string }[] = failures ?? failureOf(error).errors ?? [];
  const hint = reported.some(({ message }) => UNFIT_FOR_SCHEMA.test(message)) && (
    <SchemaChangeHint hostId={host.id} />
  );
  return (
    <div ref={element}>
      {failures ? (
        <Notice tone="danger">
          <strong>Not {verb}</strong>
          {failures.map(describeFailure).map((text) => (
            <p key={text}>{text}</p>
          ))}
          {hint}
        </Notice>
      ) : (
        <FailureNotice error={error} hostId={host.id} onMended={reset}>
          {hint}
        </FailureNotice>
      )}
    </div>
  );
}
