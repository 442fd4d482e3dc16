import { type LucideIcon, RotateCcw, Undo2, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { REMEDY_LABELS } from '@/components/editing/ReviewDialog';
import { ReviewFindings } from '@/components/editing/ReviewFindings';
import { useWrite, type Work } from '@/components/editing/useWrite';
import { VariantBadge } from '@/components/editing/VariantBadge';
import { WriteProblems } from '@/components/editing/WriteProblems';
import { useToasts } from '@/components/feedback/Toasts';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { useApi } from '@/components/state/Api';
import { useNow } from '@/components/state/useNow';
import { Badge, type Tone } from '@/components/ui/Badge';
import { Button, ButtonLink } from '@/components/ui/Button';
import { undoStateBy } from '@/lib/features/editing/history';
import { mendWrite, remedyFor } from '@/lib/features/editing/mendWrite';
import { canUndo, undoChange } from '@/lib/features/editing/undoChange';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { routes } from '@/lib/features/navigation/routes';
import { parametersOf } from '@/lib/features/table/viewState';
import { findResource, isCollection } from '@/lib/model/lookup';
import type { Change } from '@/lib/session/journal/change';
import { reviewOfChange } from '@/lib/session/journal/change';
import { isAsMeant } from '@/lib/session/writes/review';
import { describeAge } from '@/lib/values/describeAge';
import { humanise } from '@/lib/values/humanise';
import { describeKey } from '@/lib/values/reference';
import { ChangedValues } from './ChangedValues';
import styles from './Changes.module.css';

const OUTCOMES: Record<Change['outcome'], { text: string; tone: Tone }> = {
  sending: { text: 'sending', tone: 'info' },
  done: { text: 'done', tone: 'success' },
  failed: { text: 'failed', tone: 'danger' },
  unknown: { text: 'outcome unknown', tone: 'warning' },
};

const DIFFERING = { text: 'done, with differences', tone: 'warning' } as const;

const VERBS: Record<Change['kind'], string> = {
  create: 'Create',
  update: 'Update',
  delete: 'Delete',
  link: 'Link to',
  unlink: 'Unlink from',
  publish: 'Publish',
  unpublish: 'Unpublish',
  action: 'Run',
  operation: 'Run',
};

interface Props {
  change: Change;
  /** The changes that were made to take this one back, or to mend it. */
  followers: Change[];
}

export function ChangeEntry({ change, followers }: Props): ReactElement {
  const { host, model } = useApi();
  const { hrefOf } = useFields();
  const toasts = useToasts();
  const writing = useWrite();
  const now = useNow();
  const { id, kind, key, variant, label, outcome, at, message, endpoint = host.endpoint } = change;
  const isHere = endpoint === host.endpoint;
  const review = reviewOfChange(change);
  const resource =
    kind === 'action' || kind === 'operation' ? undefined : findResource(model, change.resourceId);
  const collection = resource && isCollection(resource) ? resource : undefined;
  const name = label || (key && describeKey({ key, label }));
  const undos = followers.filter(({ undoes }) => undoes === id);
  const isUndone = undoStateBy(undos) === 'wholly';
  const unrestored = undos[0]?.unrestored ?? [];
  const isOpen = isHere && !isUndone;
  const menders = followers.filter(({ mends }) => mends === id);
  const isMended =
    menders.filter((mender) => isAsMeant(reviewOfChange(mender))).length >= (review.twins.length || 1);
  const remedy = isOpen && !isMended ? remedyFor(model, review) : undefined;
  const { text, tone } = outcome === 'done' && !isAsMeant(review) ? DIFFERING : OUTCOMES[outcome];

  function button(icon: LucideIcon, caption: string, done: string, work: Work): ReactElement {
    async function run(): Promise<void> {
      const result = await writing.run(work, done.toLowerCase());
      if (isWrittenAsMeant(result)) toasts.done(done);
      if (result?.status === 'unchanged') toasts.done('The record is as it was, so nothing was sent');
    }
    return (
      <Button size="small" icon={icon} disabled={host.readOnly} aria-busy={writing.isPending} onClick={run}>
        {caption}
      </Button>
    );
  }

  const canCreateAgain =
    kind === 'delete' && collection?.create && (outcome === 'done' || outcome === 'unknown');
  const again = parametersOf({ record: { key: null, restores: id, variant } });

  return (
    <li className={styles.entry}>
      <header>
        <h2>
          {change.mends && kind === 'update'
            ? 'Put back in'
            : change.undoes && kind !== 'delete'
              ? 'Restore'
              : VERBS[kind]}{' '}
          {collection?.singularName.toLowerCase() ?? resource?.name ?? humanise(change.resourceId)}{' '}
          {collection && key && isHere && kind !== 'delete' ? (
            <a href={hrefOf(collection.id, { key, label, variant })}>{name}</a>
          ) : (
            <strong>{name}</strong>
          )}
        </h2>
        {resource && <VariantBadge resource={resource} variant={variant} />}
        <Badge tone={tone}>{text}</Badge>
        {isMended && <Badge>fixed</Badge>}
        {undos.length > 0 && <Badge>{isUndone ? 'undone' : 'partly undone'}</Badge>}
        <time dateTime={new Date(at).toISOString()} title={new Date(at).toLocaleString()}>
          {describeAge(at, now)}
        </time>
        {remedy && button(Wrench, REMEDY_LABELS[remedy], 'Fixed', (writer) => mendWrite(writer, review, id))}
        {isOpen &&
          canUndo(model, change) &&
          button(Undo2, 'Undo', 'Undone', (writer) => undoChange(writer, change))}
        {isHere && undos.length === 0 && canCreateAgain && !host.readOnly && (
          <ButtonLink
            size="small"
            icon={RotateCcw}
            href={`#${routes.data(host.id, change.resourceId, again)}`}
          >
            Create again
          </ButtonLink>
        )}
      </header>
      {!isHere && (
        <p>This was written to {endpoint}. It can be undone only while the host has that address.</p>
      )}
      {message && <p>{message}</p>}
      {outcome === 'unknown' && (
        <p>Graphdeck did not send it again. Look at the data to see whether it took effect.</p>
      )}
      {!isUndone && unrestored.length > 0 && <p>Not undone: {unrestored.map(humanise).join(', ')}.</p>}
      <WriteProblems writing={writing} />
      <ChangedValues change={change} />
      <ReviewFindings review={review} />
    </li>
  );
}
