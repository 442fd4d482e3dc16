import { type ReactElement, useRef, useState } from 'react';
import { OAuthFields } from '@/components/signIn/OAuthFields';
import { OperationFields } from '@/components/signIn/OperationFields';
import { SettingField } from '@/components/signIn/SettingField';
import { SignInStatus } from '@/components/signIn/SignInStatus';
import { Choice } from '@/components/ui/Choice';
import { routes } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';
import { hostProblem, signInProblem } from '@/lib/session/host/hostHeaders';
import type { SignIn } from '@/lib/session/signIn/settings';
import {
  newOAuthSignIn,
  newOperationSignIn,
  type OAuthSignIn,
  obtainsToken,
} from '@/lib/session/signIn/settings';
import styles from './HostForm.module.css';
import type { HostFormState } from './useHostForm';

type Method = Exclude<SignIn['type'], 'oauth'> | OAuthSignIn['grant'];

const LABELS: Record<Method, string> = {
  none: 'None',
  bearer: 'Bearer token',
  basic: 'Basic (user name and password)',
  operation: 'Sign-in operation',
  'authorization code': 'OAuth 2: authorisation code',
  'client credentials': 'OAuth 2: client credentials',
  tab: 'Follow a watched tab',
};
const METHODS = Object.keys(LABELS) as Method[];

/** A tab is followed from the Watch page, which has seen the headers that it sends. */
const BLANKS: Record<Exclude<Method, 'tab'>, SignIn> = {
  none: { type: 'none' },
  bearer: { type: 'bearer', token: '' },
  basic: { type: 'basic', username: '', password: '' },
  operation: newOperationSignIn(),
  'authorization code': newOAuthSignIn('authorization code'),
  'client credentials': newOAuthSignIn('client credentials'),
};

interface Props {
  form: HostFormState;
  /** Whether to object to what is still missing, and not only to what is wrong. */
  isSubmitted: boolean;
  isConnecting: boolean;
}

export function SignInFields({ form, isSubmitted, isConnecting }: Props): ReactElement {
  const { signIn } = form.values;
  const method = signIn.type === 'oauth' ? signIn.grant : signIn.type;
  const problem = signInProblem(signIn);
  const [wasTried, setWasTried] = useState(false);
  const onChange = (changed: SignIn): void => form.change({ signIn: changed });
  const shared = { isSubmitted: isSubmitted || wasTried, onChange };

  // Arrow keys pass through the methods, which must not lose what was typed for one.
  const typed = useRef<Partial<Record<Method, SignIn>>>({});
  function switchTo(next: Method): void {
    typed.current[method] = signIn;
    setWasTried(false);
    onChange(typed.current[next] ?? BLANKS[next === 'tab' ? 'none' : next]);
  }

  return (
    <>
      <Choice
        label="Method"
        options={METHODS.filter((option) => option !== 'tab' || method === 'tab' || typed.current.tab)}
        labelOf={(option) => LABELS[option]}
        value={method}
        onChange={switchTo}
      />
      {signIn.type === 'bearer' && (
        <SettingField
          label="Token"
          isSecret
          value={signIn.token}
          error={(isSubmitted || signIn.token !== '') && problem}
          onChange={(token) => onChange({ ...signIn, token })}
        />
      )}
      {signIn.type === 'basic' && (
        <div className={styles.pair}>
          <SettingField
            label="User name"
            value={signIn.username}
            error={problem}
            onChange={(username) => onChange({ ...signIn, username })}
          />
          <SettingField
            label="Password"
            isSecret
            value={signIn.password}
            onChange={(password) => onChange({ ...signIn, password })}
          />
        </div>
      )}
      {signIn.type === 'operation' && (
        <OperationFields signIn={signIn} signedOut={signedOut(form)} {...shared} />
      )}
      {signIn.type === 'oauth' && <OAuthFields signIn={signIn} {...shared} />}
      {signIn.type === 'tab' && (
        <p>
          While a tab of <code>{signIn.origin}</code> is <a href={`#${routes.watch()}`}>watched</a>, its
          requests to this endpoint renew <code>{signIn.headerNames.join(', ')}</code>.
        </p>
      )}
      {obtainsToken(signIn) && (
        <SignInStatus
          key={method}
          signIn={signIn}
          host={form.host}
          isConnecting={isConnecting}
          problem={
            wasTried && !form.host
              ? (form.addressProblem ?? hostProblem(form.typed ?? form.values))
              : undefined
          }
          onIncomplete={() => setWasTried(true)}
        />
      )}
    </>
  );
}

function signedOut({ typed }: HostFormState): Host | undefined {
  return typed && { ...typed, headers: typed.headers.filter(({ name }) => name), signIn: BLANKS.none };
}
