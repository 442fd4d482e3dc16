import type { ReactElement } from 'react';
import { browser } from 'wxt/browser';
import { Choice } from '@/components/ui/Choice';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { oauthProblems } from '@/lib/session/signIn/problems';
import { needsApproval, type OAuthSignIn } from '@/lib/session/signIn/settings';
import { type FieldsProps, SettingField } from './SettingField';
import styles from './SignIn.module.css';

type TextSetting = Exclude<keyof OAuthSignIn, 'type' | 'grant' | 'secretIn'>;

export function OAuthFields({ signIn, isSubmitted, onChange }: FieldsProps<OAuthSignIn>): ReactElement {
  const problems = oauthProblems(signIn);
  const isInteractive = needsApproval(signIn);
  const bound = (name: TextSetting): Omit<Parameters<typeof SettingField>[0], 'label'> => ({
    value: signIn[name],
    error: isSubmitted && problems[name],
    onChange: (value) => onChange({ ...signIn, [name]: value }),
  });

  return (
    <>
      {isInteractive && (
        <>
          <div className={styles.redirect}>
            <span>Redirect URL</span>
            <CodeBlock label="Redirect URL" text={browser.identity.getRedirectURL()} />
            <p className={styles.quiet}>
              Register it with the server. Chrome and Firefox each have their own.
            </p>
          </div>
          <SettingField
            label="Authorisation URL"
            placeholder="https://auth.example.com/authorize"
            {...bound('authorizationUrl')}
          />
        </>
      )}
      <SettingField label="Token URL" placeholder="https://auth.example.com/token" {...bound('tokenUrl')} />
      <div className={styles.pair}>
        <SettingField label="Client ID" {...bound('clientId')} />
        <SettingField
          label="Client secret"
          isSecret
          placeholder={isInteractive ? 'None for a public client' : ''}
          {...bound('clientSecret')}
        />
        <SettingField
          label="Scope"
          placeholder={isInteractive ? 'openid offline_access' : 'Optional'}
          {...bound('scope')}
        />
        <SettingField label="Audience" placeholder="Optional" {...bound('audience')} />
        {signIn.clientSecret !== '' && (
          <Choice
            label="Send the secret"
            value={signIn.secretIn}
            options={['header', 'body'] as const}
            labelOf={(place) => (place === 'header' ? 'In a Basic header' : 'In the body')}
            onChange={(secretIn) => onChange({ ...signIn, secretIn })}
          />
        )}
      </div>
    </>
  );
}
