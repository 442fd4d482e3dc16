import { type ReactElement, useState } from 'react';
import { Choice } from '@/components/ui/Choice';
import { Labelled } from '@/components/ui/Labelled';
import { TextArea } from '@/components/ui/TextInput';
import type { Host } from '@/lib/session/host/host';
import { operationProblems } from '@/lib/session/signIn/problems';
import { isIdentity } from '@/lib/session/signIn/secrets';
import { type OperationSignIn, TOKEN_SOURCES } from '@/lib/session/signIn/settings';
import { declaredIn, typedFor, variableProblem } from '@/lib/session/signIn/variables';
import { humanise } from '@/lib/values/humanise';
import { type FieldsProps, SettingField } from './SettingField';
import styles from './SignIn.module.css';
import { Suggestions } from './Suggestions';

const EXAMPLE = `mutation SignIn($email: String!, $password: String!) {
  login(email: $email, password: $password) { token }
}`;
const SOURCE_NAMES = { result: 'The result', header: 'A response header', cookie: 'A cookie' };
const MIN_ROWS = 4;
const MAX_ROWS = 14;

interface Props extends FieldsProps<OperationSignIn> {
  /** The host without its sign-in, once it has an address. */
  signedOut: Host | undefined;
}

export function OperationFields({ signedOut, ...props }: Props): ReactElement {
  const { signIn, isSubmitted, onChange } = props;
  const { document, path = '', tokenIn, tokenAt, sendAs } = signIn;
  const problems = isSubmitted ? operationProblems(signIn) : {};
  const change = (changes: Partial<OperationSignIn>): void => onChange({ ...signIn, ...changes });

  return (
    <>
      <Suggestions host={signedOut} document={document} path={path} onChoose={change} />
      <Labelled
        label="Operation"
        error={problems.document}
        hint="It runs whenever a token is needed, also on a read-only host."
      >
        {(control) => (
          <TextArea
            {...control}
            className={styles.document}
            rows={Math.min(MAX_ROWS, Math.max(MIN_ROWS, document.split('\n').length))}
            placeholder={EXAMPLE}
            value={document}
            onChange={(event) => change({ document: event.target.value })}
          />
        )}
      </Labelled>
      <VariableFields {...props} />
      <div className={styles.pair}>
        <SettingField
          label="Sign-in path"
          placeholder="The endpoint’s own"
          value={path}
          error={problems.path}
          onChange={(typed) => change({ path: typed || undefined })}
        />
        <Choice
          label="The token comes in"
          value={tokenIn}
          options={TOKEN_SOURCES}
          labelOf={(source) => SOURCE_NAMES[source]}
          onChange={(chosen) => change({ tokenIn: chosen })}
        />
      </div>
      {tokenIn !== 'cookie' && (
        <>
          <SettingField
            label={tokenIn === 'result' ? 'Path to the token' : 'Response header'}
            placeholder={tokenIn === 'result' ? 'login.token' : 'Found by itself, in a header or a cookie'}
            value={tokenAt}
            error={problems.tokenAt}
            onChange={(typed) => change({ tokenAt: typed })}
          />
          <div className={styles.pair}>
            <SettingField
              label="Send it in the header"
              value={sendAs.name}
              onChange={(name) => change({ sendAs: { ...sendAs, name } })}
            />
            <SettingField
              label="With the value"
              value={sendAs.value}
              error={problems.sendAs}
              onChange={(value) => change({ sendAs: { ...sendAs, value } })}
            />
          </div>
        </>
      )}
    </>
  );
}

/** A field for each variable. They stay as they were while the operation is half typed. */
function VariableFields({ signIn, isSubmitted, onChange }: FieldsProps<OperationSignIn>): ReactElement {
  const [last, setLast] = useState({
    document: signIn.document,
    declared: declaredIn(signIn.document) ?? [],
  });
  if (last.document !== signIn.document) {
    setLast({ document: signIn.document, declared: declaredIn(signIn.document) ?? last.declared });
  }
  const typed = Object.fromEntries(
    last.declared.map((variable) => [variable.name, typedFor(variable, signIn)]),
  );

  return (
    <div className={styles.pair}>
      {last.declared.map((variable) => (
        <SettingField
          key={variable.name}
          label={humanise(variable.name)}
          isSecret={!isIdentity(variable.name)}
          value={typedFor(variable, signIn)}
          error={isSubmitted && variableProblem(variable, typedFor(variable, signIn))}
          onChange={(value) => onChange({ ...signIn, variables: { ...typed, [variable.name]: value } })}
        />
      ))}
    </div>
  );
}
