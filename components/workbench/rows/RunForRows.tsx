import { useQuery } from '@tanstack/react-query';
import { type GraphQLSchema, getOperationAST } from 'graphql';
import { type ReactElement, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { WithModel } from '@/components/hosts/WithModel';
import { JobDialog } from '@/components/jobs/JobDialog';
import { SheetDialog } from '@/components/transfer/SheetDialog';
import { Dialog } from '@/components/ui/Dialog';
import { call } from '@/lib/extension/messaging/call';
import { declaredVariables, knownVariables } from '@/lib/features/workbench/declaredVariables';
import type { SavedOperation } from '@/lib/features/workbench/library';
import { placesOf } from '@/lib/features/workbench/rows/rowVariables';
import type { Host } from '@/lib/session/host/host';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { invalidInput } from '@/lib/values/failure';
import { RowsPreview, type Runnable } from './RowsPreview';

interface Props {
  host: Host;
  schema: GraphQLSchema | undefined;
  saved: SavedOperation;
  onClose: () => void;
}

/** Takes a file, shows what each of its rows would send, and then the job that sends them. */
export function RunForRows({ host, schema, saved, onClose }: Props): ReactElement {
  const [jobId, setJobId] = useState<string>();
  const title = `Run ${saved.name} for each row`;
  const runnable = useQuery({
    queryKey: ['runnable', saved.id],
    queryFn: () => runnableOf(host.id, schema, saved),
    gcTime: 0,
  });

  if (!runnable.data) {
    return (
      <Dialog title={title} wide onClose={onClose}>
        <Loaded query={runnable} label="Opening…">
          {() => null}
        </Loaded>
      </Dialog>
    );
  }
  const places = placesOf(runnable.data.declared).map(({ name }) => name);
  return (
    <WithModel host={host}>
      {jobId ? (
        <JobDialog jobId={jobId} onClose={onClose} />
      ) : (
        <SheetDialog
          title={title}
          text={`Each column fills the variable that it is named for, such as ${places.at(-1)}. You see every row first.`}
          fieldNames={places.flatMap((place) => [place, place.replace(/.*\./, '')])}
          onClose={onClose}
        >
          {(upload, onBack) => (
            <RowsPreview {...{ upload, onBack, onClose }} runnable={runnable.data} onStarted={setJobId} />
          )}
        </SheetDialog>
      )}
    </WithModel>
  );
}

async function runnableOf(
  hostId: string,
  schema: GraphQLSchema | undefined,
  saved: SavedOperation,
): Promise<Runnable> {
  if (!schema) throw invalidInput('The schema says how a cell is read, and this host has none yet.');
  const { type, query } = chooseOperation({
    document: saved.query.document,
    operationName: saved.operationName,
  });
  const node = getOperationAST(query);
  if (type === 'subscription' || !node) throw invalidInput('A subscription cannot be run for each row.');
  const declared = declaredVariables(schema, node);
  if (declared.fields.length === 0) throw invalidInput('It declares no variables for the columns to fill.');
  const shared = knownVariables(saved.query.variables, {}, await call('queryVariables.list', { hostId }));
  return { saved, declared, shared, isWrite: type === 'mutation' };
}
