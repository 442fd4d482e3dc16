import type { ReactElement } from 'react';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { Cluster } from '@/components/ui/Page';
import type { BuiltOperation } from '@/lib/operations/execute';
import { stringifyExact } from '@/lib/values/exactJson';
import { withFilesNamed } from '@/lib/values/files';
import { OpenInQuery } from './OpenInQuery';

interface Props {
  operation: BuiltOperation;
  /** Whether to offer "Open in Query", which needs an `ApiProvider` above. */
  canOpen?: boolean;
}

/** An operation exactly as it is sent, but for its files, which are only named. */
export function OperationText({ operation, canOpen = true }: Props): ReactElement {
  return (
    <>
      <CodeBlock label="Operation" text={operation.document} />
      <CodeBlock label="Variables" text={stringifyExact(withFilesNamed(operation.variables), 2)} />
      {canOpen && (
        <Cluster>
          <OpenInQuery operation={operation} />
        </Cluster>
      )}
    </>
  );
}
