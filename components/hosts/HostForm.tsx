import { type FormEvent, type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Labelled } from '@/components/ui/Labelled';
import { Notice } from '@/components/ui/Notice';
import { PageBody } from '@/components/ui/Page';
import { TextInput } from '@/components/ui/TextInput';
import { call } from '@/lib/extension/messaging/call';
import { type Host, hasSecrets, type Marks } from '@/lib/session/host/host';
import { newOperationSignIn } from '@/lib/session/signIn/settings';
import { requestUrlOf } from '@/lib/transport/address';
import { MASK } from '@/lib/values/secrets/redact';
import { ConnectReport } from './ConnectReport';
import styles from './HostForm.module.css';
import { HostSaver } from './HostSaver';
import { HostSettings } from './HostSettings';
import { NoApiYet } from './NoApiYet';
import { useConnect } from './useConnect';
import { useHostForm } from './useHostForm';

/** Something after a slash that is not one of the scheme's two. */
const HAS_PATH = /[^/:\s]\s*\/+\s*[^/\s]/;

const STORAGE = {
  save: (host: Host) => call('hosts.save', host),
  mark: (hostId: string, marks: Partial<Marks>) => call('hosts.mark', { hostId, ...marks }),
};

interface Props {
  initial: Host;
  lacksSecrets?: boolean;
  /** No host has been added yet. */
  isFirst?: boolean;
  onSaved?: (host: Host) => void;
}

export function HostForm({ initial, lacksSecrets, isFirst, onSaved }: Props): ReactElement {
  const form = useHostForm(initial);
  const { values, change, endpoint, addressProblem, typed, host } = form;
  const [isSubmitted, setIsSubmitted] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const toasts = useToasts();
  const [saver] = useState(() => new HostSaver(initial, STORAGE));
  const connecting = useConnect({
    saver,
    isNew: initial.revision === 0,
    onSaved(saved) {
      change({ revision: saved.revision });
      onSaved?.(saved);
    },
    onMoved: (found) => change({ address: found }),
  });

  function mark(name: keyof Marks, isOn: boolean): void {
    change({ [name]: isOn });
    saver.mark(name, isOn, endpoint).catch((error: unknown) => {
      // The box must not show a mark that does not hold.
      change({ [name]: !isOn });
      toasts.fail(error);
    });
  }

  function submit(event?: FormEvent): void {
    event?.preventDefault();
    const isPathGuessed = values.path.trim() === '' && !HAS_PATH.test(values.address);
    form.hideCredentials();
    if (host && !connecting.isPending) connecting.connect(host, { isPathGuessed });
    if (host) return;
    flushSync(() => setIsSubmitted(true));
    element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  function startSignIn(): void {
    flushSync(() => change({ signIn: newOperationSignIn() }));
    const finder = element.current?.querySelector<HTMLElement>('[data-finds-sign-in]');
    finder?.focus();
    finder?.click();
  }

  const isMoving =
    endpoint && initial.revision > 0 && new URL(endpoint).origin !== new URL(initial.endpoint).origin;
  return (
    <form ref={element} className={styles.form} onSubmit={submit} noValidate>
      <div className={styles.top}>
        <Labelled
          label="Host"
          error={isSubmitted && addressProblem}
          hint={
            typed ? (
              <>
                Requests go to <code>{requestUrlOf(typed, MASK)}</code>. Connect also saves the settings
                below.
              </>
            ) : (
              'A name such as localhost:4000, or a whole URL.'
            )
          }
        >
          {(control) => (
            <div className={styles.address}>
              <TextInput
                {...control}
                autoFocus={initial.revision === 0}
                inputMode="url"
                placeholder="api.example.com"
                value={values.address}
                onChange={(event) => change({ address: event.target.value })}
              />
              <Button type="submit" variant="primary" size="large" disabled={connecting.isPending}>
                Connect
              </Button>
            </div>
          )}
        </Labelled>
        {lacksSecrets && values.revision === initial.revision && (
          <Notice tone="warning">This host’s secrets are no longer stored. Enter them again below.</Notice>
        )}
        {isMoving && hasSecrets(values) && (
          <Notice tone="warning">
            The credentials and headers below will now go to {new URL(endpoint).host}.
          </Notice>
        )}
        <ConnectReport
          hostId={values.id}
          connecting={connecting}
          onRetry={submit}
          onSignIn={values.signIn.type === 'none' ? startSignIn : undefined}
        />
      </div>
      <PageBody>
        {isFirst && <NoApiYet onAddress={(address) => change({ address })} />}
        <HostSettings
          form={form}
          isSubmitted={isSubmitted}
          isConnecting={connecting.isPending}
          onMark={mark}
        />
      </PageBody>
    </form>
  );
}
