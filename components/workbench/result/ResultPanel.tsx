import type { EditorView } from '@codemirror/view';
import { Download, FileDown, Play } from 'lucide-react';
import { type ReactElement, type RefObject, useMemo, useState } from 'react';
import { ReloadSchemaButton } from '@/components/hosts/ReloadSchemaButton';
import { Keys } from '@/components/shortcuts/Keys';
import { SHORTCUTS } from '@/components/shortcuts/shortcuts';
import { Button, IconButton } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { Placeholder } from '@/components/ui/Placeholder';
import { nameOf, type QueryTab } from '@/lib/features/workbench/query';
import { MAX_SHOWN_BYTES } from '@/lib/features/workbench/result/limits';
import { describeSize } from '@/lib/values/describeSize';
import { failureOf } from '@/lib/values/failure';
import shared from '../state/Query.module.css';
import type { LogEntry, QueryRun } from '../state/QueryRunner';
import { Sections } from '../state/Sections';
import { useSchema } from '../state/useSchema';
import { useStore, useWorkbench } from '../state/workbench';
import { EventLog } from './EventLog';
import { JsonView } from './JsonView';
import styles from './Result.module.css';
import { RunFacts } from './RunFacts';
import { TableView } from './TableView';
import { Troubles } from './Troubles';
import { useResult } from './useResult';

type View = 'JSON' | 'Table' | 'Headers';

interface Props {
  tab: QueryTab;
  editor: RefObject<EditorView | null>;
  onSendAnyway: (() => void) | undefined;
}

export function ResultPanel({ tab, ...rest }: Props): ReactElement {
  const run = useStore(useWorkbench().state.memoryOf(tab.id).runner);
  const [view, setView] = useState<View>('JSON');
  return (
    <section className={shared.pane} aria-label="Result">
      <RunView key={run.id} {...{ run, view }} {...rest} name={nameOf(tab)} onViewChange={setView} />
    </section>
  );
}

interface RunProps extends Omit<Props, 'tab'> {
  run: QueryRun;
  name: string;
  view: View;
  onViewChange: (view: View) => void;
}

function RunView({ run, name, view: wanted, onViewChange, ...troubles }: RunProps): ReactElement {
  const [chosen, setChosen] = useState<LogEntry>();
  const [search, setSearch] = useState('');
  const events = run.log.filter(({ kind }) => kind === 'event');
  const event = chosen ?? events.at(-1);
  const body = useMemo(() => (event ? new Blob([event.text]) : run.answer?.body), [event, run.answer]);
  const opened = useResult(body ?? run.beginning);
  if (run.phase === 'idle') return <NothingRun />;

  const lists = opened.summary?.lists ?? [];
  const headers = run.answer?.headers ?? (run.error ? failureOf(run.error).headers : undefined);
  const views = (['JSON', 'Table', 'Headers'] as const).filter(
    (one) => ({ JSON: true, Table: lists.length > 0, Headers: headers })[one],
  );
  const view = views.includes(wanted) ? wanted : 'JSON';
  const isTooLarge = body && body.size > MAX_SHOWN_BYTES;

  function save(): void {
    if (events.length > 0) download(`${name}.ndjson`, new Blob(events.map(({ text }) => `${text}\n`)));
    else if (body) download(`${name}.json`, body);
  }

  const aside = (
    <>
      {chosen && (
        <Button size="small" onClick={() => setChosen(undefined)}>
          Follow the latest
        </Button>
      )}
      <RunFacts run={run} />
      {body && <IconButton size="small" icon={Download} label="Download the result" onClick={save} />}
    </>
  );
  return (
    <Sections label="Views of the result" names={views} current={view} aside={aside} onChange={onViewChange}>
      {run.log.length > 0 && <EventLog log={run.log} shownId={event?.id} onShow={setChosen} />}
      {view !== 'Headers' && <Troubles {...{ run, opened }} {...troubles} />}
      {view === 'JSON' && opened.preview && <JsonView opened={opened} search={search} onSearch={setSearch} />}
      {view === 'JSON' && !body && run.phase === 'listening' && (
        <Placeholder text="Waiting for the first event." />
      )}
      {view === 'JSON' && isTooLarge && (
        <Placeholder
          icon={FileDown}
          title={`This result is ${describeSize(body.size)}`}
          text={`Results of up to ${MAX_SHOWN_BYTES / 1e6} MB are shown here.`}
        >
          <Button variant="primary" onClick={save}>
            Download it
          </Button>
        </Placeholder>
      )}
      {view === 'Table' && (
        <TableView document={opened.document} editor={troubles.editor} {...{ run, lists }} />
      )}
      {view === 'Headers' && (
        <dl className={styles.headers}>
          {headers?.map(([header, value]) => (
            <div key={header}>
              <dt>{header}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Sections>
  );
}

function NothingRun(): ReactElement {
  const { host } = useWorkbench();
  const schema = useSchema(host);
  return (
    <Placeholder
      icon={Play}
      title="Nothing has been run yet"
      text={
        <>
          <Keys keys={SHORTCUTS.run.keys} /> runs the operation at the cursor.
        </>
      }
    >
      {(schema.data === null || schema.error) && (
        <ReloadSchemaButton hostId={host.id}>Read the schema, for completion</ReloadSchemaButton>
      )}
    </Placeholder>
  );
}
