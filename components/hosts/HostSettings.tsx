import { type ReactElement, useId } from 'react';
import { Checkbox } from '@/components/ui/Checkbox';
import { Labelled } from '@/components/ui/Labelled';
import { Section } from '@/components/ui/Page';
import { TextInput } from '@/components/ui/TextInput';
import {
  automaticNameOf,
  DEFAULT_CLIENT_NAME,
  HOST_COLOURS,
  type HostColour,
  type Marks,
} from '@/lib/session/host/host';
import { hostHeaderProblem } from '@/lib/session/host/hostHeaders';
import { DEFAULT_PATH } from '@/lib/transport/endpoint';
import { headerValueProblem } from '@/lib/transport/headers';
import { AddressSecrets } from './AddressSecrets';
import { HeadersEditor } from './HeadersEditor';
import styles from './HostForm.module.css';
import { SignInFields } from './SignInFields';
import type { HostFormState } from './useHostForm';

/** Everything about a host but its address. */
export function HostSettings({
  form,
  isSubmitted,
  isConnecting,
  onMark,
}: {
  form: HostFormState;
  isSubmitted: boolean;
  isConnecting: boolean;
  onMark: (mark: keyof Marks, isOn: boolean) => void;
}): ReactElement {
  const { values, change, endpoint } = form;
  return (
    <>
      <Section title="Appearance">
        <div className={styles.pair}>
          <Labelled label="Name">
            {(control) => (
              <TextInput
                {...control}
                placeholder={endpoint ? automaticNameOf(endpoint) : 'Shop (staging)'}
                value={values.name}
                onChange={(event) => change({ name: event.target.value })}
              />
            )}
          </Labelled>
          <ColourChoice colour={values.colour} onChange={(colour) => change({ colour })} />
        </div>
      </Section>

      <Section title="Safety">
        <Checkbox
          label="Read-only"
          hint="No mutation but the sign-in is sent, from any page."
          checked={values.readOnly}
          onChange={(isOn) => onMark('readOnly', isOn)}
        />
        <Checkbox
          label="Production"
          hint="Marked in red, and every write asks first."
          checked={values.production}
          onChange={(isOn) => onMark('production', isOn)}
        />
      </Section>

      <Section title="Sign-in">
        <SignInFields form={form} isSubmitted={isSubmitted} isConnecting={isConnecting} />
        <AddressSecrets
          parameters={values.secretParameters}
          onChange={(secretParameters) => change({ secretParameters })}
        />
        <Checkbox
          label="Send browser cookies"
          hint="For an API that you are signed in to in this browser."
          checked={values.cookies}
          onChange={(cookies) => change({ cookies })}
        />
        <Checkbox
          label="Forget secrets when the browser closes"
          hint="Tokens, passwords and header values are then never written to disk."
          checked={values.keepSecrets !== 'always'}
          onChange={(forget) => change({ keepSecrets: forget ? 'until the browser closes' : 'always' })}
        />
      </Section>

      <Section title="Headers">
        <HeadersEditor
          headers={values.headers}
          problemOf={(header) => hostHeaderProblem(header, values.signIn)}
          onChange={(headers) => change({ headers })}
        />
      </Section>

      <RequestSettings form={form} />
    </>
  );
}

function RequestSettings({ form: { values, change } }: { form: HostFormState }): ReactElement {
  return (
    <Section title="Requests">
      <Labelled label="Path" hint="It replaces any path in the address above.">
        {(control) => (
          <TextInput
            {...control}
            placeholder={DEFAULT_PATH}
            value={values.path}
            onChange={(event) => change({ path: event.target.value })}
          />
        )}
      </Labelled>
      <Checkbox
        label="Send queries as GET"
        hint="Mutations always go as POST."
        checked={values.useGet}
        onChange={(useGet) => change({ useGet })}
      />
      <Checkbox
        label="Automatic persisted queries"
        hint="A query goes as its hash, and as text only if the host does not know it yet."
        checked={values.persistedQueries ?? false}
        onChange={(persistedQueries) => change({ persistedQueries })}
      />
      <Checkbox
        label="Send the client’s name and version"
        checked={values.clientName !== null}
        onChange={(isSent) => change({ clientName: isSent ? DEFAULT_CLIENT_NAME : null })}
      />
      {values.clientName !== null && (
        <Labelled label="Client name" error={headerValueProblem(values.clientName)}>
          {(control) => (
            <TextInput
              {...control}
              value={values.clientName ?? ''}
              onChange={(event) => change({ clientName: event.target.value })}
            />
          )}
        </Labelled>
      )}
    </Section>
  );
}

function ColourChoice(props: { colour: HostColour; onChange: (colour: HostColour) => void }): ReactElement {
  const group = useId();
  return (
    <fieldset className={styles.colours}>
      <legend>Colour</legend>
      {HOST_COLOURS.map((colour) => (
        <input
          key={colour}
          type="radio"
          name={group}
          aria-label={colour}
          data-colour={colour}
          checked={colour === props.colour}
          onChange={() => props.onChange(colour)}
        />
      ))}
    </fieldset>
  );
}
