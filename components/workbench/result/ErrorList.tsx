import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { counted, grouped } from '@/lib/values/counted';
import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';

interface Props {
  /** The first of them, if there are many. */
  errors: ResultError[];
  count: number;
  /** Gives the function that shows an error's place in the operation, if it has one. */
  linkFor: (error: ResultError) => { line: number; show: () => void } | undefined;
}

export function ErrorList({ errors, count, linkFor }: Props): ReactElement {
  return (
    <Notice tone="danger">
      <p>
        <strong>graphql error</strong>: The server reported {counted(count, 'error')}.
      </p>
      <ul>
        {errors.map((error, index) => {
          const link = linkFor(error);
          return (
            <li key={index}>
              {errorText(error)} {error.path && <code>at {error.path.join('.')}</code>}{' '}
              {link && (
                <Button variant="link" onClick={link.show}>
                  Line {link.line}
                </Button>
              )}
            </li>
          );
        })}
        {count > errors.length && <li>And {grouped(count - errors.length)} more.</li>}
      </ul>
    </Notice>
  );
}
