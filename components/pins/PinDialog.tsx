import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Choice } from '@/components/ui/Choice';
import { Dialog } from '@/components/ui/Dialog';
import { Labelled } from '@/components/ui/Labelled';
import { TextInput } from '@/components/ui/TextInput';
import { call } from '@/lib/extension/messaging/call';
import type { Pin, Shape } from '@/lib/features/pins/pin';
import { shapesFor } from '@/lib/features/pins/shapes';
import styles from './Pins.module.css';
import { ShapeChoices } from './ShapeChoices';
import { usePinFields } from './usePinFields';

const SHAPE_NAMES: Record<Shape['kind'], string> = {
  number: 'A number',
  list: 'A short list',
  bar: 'A bar chart',
  line: 'A line chart',
  note: 'A note',
};

/** One with no id and shape is new. */
export type PinStart = Pick<Pin, 'hostId' | 'title' | 'source'> & Partial<Pin>;

export function PinDialog({ start, onClose }: { start: PinStart; onClose: () => void }): ReactElement {
  const formId = useId();
  const toasts = useToasts();
  const fields = usePinFields(start.hostId, start.source);
  const [id] = useState(() => start.id ?? crypto.randomUUID());
  const [title, setTitle] = useState(start.title);
  // The latest first. Each kind keeps its choices, so that trying another does not lose a note.
  const [tried, setTried] = useState<Shape[]>(start.shape ? [start.shape] : []);
  const shapes = shapesFor(fields.data ?? []).map(
    (usual) => tried.find(({ kind }) => kind === usual.kind) ?? usual,
  );
  const shape = (tried[0] ?? shapes[0]) as Shape;
  const reshape = (chosen: Shape): void =>
    setTried([chosen, ...tried.filter(({ kind }) => kind !== chosen.kind)]);

  const attempt = useRef<AbortController>(undefined);
  useEffect(() => () => attempt.current?.abort(), []);

  const save = useMutation({
    mutationFn() {
      attempt.current = new AbortController();
      return call(
        'pins.save',
        { ...start, id, title: title.trim(), shape },
        { signal: attempt.current.signal },
      );
    },
    onSuccess() {
      toasts.done('Pinned to the new tab.');
      onClose();
    },
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (fields.data && !save.isPending) save.mutate();
  }

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        type="submit"
        form={formId}
        variant="primary"
        aria-busy={save.isPending}
        disabled={!fields.data || !title.trim()}
      >
        {start.id ? 'Save the pin' : 'Add the pin'}
      </Button>
    </>
  );
  return (
    <Dialog title="Pin to the new tab" actions={actions} onClose={onClose}>
      <form id={formId} className={styles.form} onSubmit={submit}>
        <Labelled label="Title">
          {(control) => (
            <TextInput
              {...control}
              autoFocus
              value={title}
              onChange={({ target }) => setTitle(target.value)}
            />
          )}
        </Labelled>
        <Loaded query={fields} label="Reading its fields…" hostId={start.hostId}>
          {(known) => (
            <>
              <Choice
                label="Show as"
                options={shapes}
                labelOf={({ kind }) => SHAPE_NAMES[kind]}
                value={shape}
                onChange={reshape}
              />
              <ShapeChoices shape={shape} fields={known} onChange={reshape} />
            </>
          )}
        </Loaded>
        {save.error && <FailureNotice error={save.error} hostId={start.hostId} />}
      </form>
    </Dialog>
  );
}
