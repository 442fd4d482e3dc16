import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useRef, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { Dialog } from '@/components/ui/Dialog';
import { call } from '@/lib/extension/messaging/call';
import { requestPermission } from '@/lib/extension/messaging/requestPermission';
import type { Acceptance, Offer } from '@/lib/features/watch/hostFromTab';
import type { WatchedApi } from '@/lib/features/watch/operation';
import { type Host, strictestMarks } from '@/lib/session/host/host';
import { counted } from '@/lib/values/counted';
import { failureOf } from '@/lib/values/failure';
import { MASK } from '@/lib/values/secrets/redact';
import styles from './Watch.module.css';

interface Props {
  api: WatchedApi;
  hosts: Host[];
  /** With the new host's id, once it has been reached. */
  onClose: (hostId?: string) => void;
}

export function ConnectDialog({ api, hosts, onClose }: Props): ReactElement {
  const toasts = useToasts();
  const offer = useQuery({ queryKey: ['offer', api], queryFn: () => call('watch.offer', api), gcTime: 0 });
  const [changes, setChanges] = useState<Partial<Acceptance>>({});
  const marks = strictestMarks(hosts.filter(({ endpoint }) => endpoint === api.endpoint));
  const accepted = offer.data && { ...usualAcceptance(offer.data), ...marks, ...changes };
  // A second try must not add the host again.
  const hostId = useRef<string>(undefined);

  const connecting = useMutation({
    async mutationFn({ asked, ...taken }: Acceptance & { asked: Promise<unknown> }) {
      await asked;
      hostId.current ??= await call('watch.connect', taken);
      await call('hosts.activate', { hostId: hostId.current });
      try {
        const { collectionCount } = await call('hosts.connect', { hostId: hostId.current });
        toasts.done(`Connected. Found ${counted(collectionCount, 'collection')}.`);
      } catch (error) {
        if (failureOf(error).mend?.action !== 'load schema file') throw error;
        toasts.warn(
          'Connected, but the API does not give its schema. Its operations can still be edited and run.',
        );
      }
    },
    onSuccess: () => onClose(hostId.current),
  });
  const connect = (): unknown =>
    accepted && connecting.mutate({ ...accepted, asked: requestPermission(api.endpoint) });

  const actions = (
    <>
      <Button onClick={() => onClose()}>{connecting.isError && hostId.current ? 'Close' : 'Cancel'}</Button>
      <Button variant="primary" disabled={!accepted || connecting.isPending} onClick={connect}>
        {connecting.isPending ? 'Connecting…' : 'Connect'}
      </Button>
    </>
  );
  return (
    <Dialog title="Connect to this API" actions={actions} onClose={() => onClose()}>
      <p className={styles.address}>
        <strong>{new URL(api.origin).host}</strong> says that it calls <code>{api.endpoint}</code>. What you
        take below is kept as that host’s secrets, and is sent nowhere else.
      </p>
      <Loaded query={offer} label="Reading its requests…">
        {(offered) =>
          accepted && (
            <fieldset
              className={styles.choices}
              disabled={!connecting.isIdle && hostId.current !== undefined}
            >
              <Choices
                offer={offered}
                accepted={accepted}
                onChange={(more) => setChanges({ ...changes, ...more })}
              />
              <h3>Safety</h3>
              {MARKS.map(({ mark, ...texts }) => (
                <Checkbox
                  key={mark}
                  {...texts}
                  checked={accepted[mark]}
                  disabled={marks[mark]}
                  onChange={(isOn) => setChanges({ ...changes, [mark]: isOn })}
                />
              ))}
            </fieldset>
          )
        }
      </Loaded>
      {connecting.error && (
        <FailureNotice error={connecting.error} hostId={hostId.current} onMended={connect} />
      )}
    </Dialog>
  );
}

const MARKS = [
  { mark: 'readOnly', label: 'Read-only', hint: 'No mutation is sent, from any page.' },
  { mark: 'production', label: 'Production', hint: 'Marked in red, and every write asks first.' },
] as const;

/** A page may name any address, so the browser's cookies are on from the start only for its own. */
function usualAcceptance({
  origin,
  endpoint,
  headers,
  withCookies,
}: Offer): Omit<Acceptance, 'readOnly' | 'production'> {
  const cookies = withCookies && new URL(origin).hostname === new URL(endpoint).hostname;
  return { origin, endpoint, cookies, follows: true, headerNames: headers.map(({ name }) => name) };
}

interface ChoicesProps {
  offer: Offer;
  accepted: Acceptance;
  onChange: (changes: Partial<Acceptance>) => void;
}

function Choices({
  offer,
  accepted: { headerNames, follows, cookies },
  onChange,
}: ChoicesProps): ReactElement {
  const credentials = offer.headers.filter(({ name, value }) => value === null && headerNames.includes(name));
  return (
    <>
      <h3>Headers to take</h3>
      {offer.headers.length === 0 && <p>Its requests have none of their own.</p>}
      {offer.headers.map(({ name, value }) => (
        <Checkbox
          key={name}
          label={<code>{`${name}: ${value ?? MASK}`}</code>}
          checked={headerNames.includes(name)}
          onChange={(isOn) =>
            onChange({
              headerNames: isOn ? [...headerNames, name] : headerNames.filter((one) => one !== name),
            })
          }
        />
      ))}
      {offer.secretParameters.length > 0 && (
        <p>The address’s {offer.secretParameters.join(' and ')} is taken too.</p>
      )}
      <h3>Sign-in</h3>
      {credentials.length > 0 && (
        <Checkbox
          label="Follow the tab’s sign-in"
          hint={`While the tab is watched, its requests renew ${credentials.map(({ name }) => name).join(' and ')}.`}
          checked={follows}
          onChange={(isOn) => onChange({ follows: isOn })}
        />
      )}
      <Checkbox
        label="Send browser cookies"
        hint={offer.withCookies ? 'The app sends them.' : 'The app does not send them.'}
        checked={cookies}
        onChange={(isOn) => onChange({ cookies: isOn })}
      />
    </>
  );
}
