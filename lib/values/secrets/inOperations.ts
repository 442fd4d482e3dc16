import { COMMENTED_JSON, isSecretKey, type KeyPlace, replaceSecretValues, type SecretValue } from './inText';

type IsSecret = (key: string, place: KeyPlace) => boolean;
type Replace = (secret: SecretValue) => string;

/** Secret in a typed operation. In a record these may be plain data, as an Indian address's `pinCode` is. */
const ONE_TIME_CODE =
  /^(pin|otp|totp|mfa|sms|auth|access|backup|recovery|reset|security|twofactor|verification)code$/;
/** What holds the secret in a call such as `changePassword(old: …, new: …)`. */
const UNSPECIFIC = /^(value|code|old|new|current|from|to|confirm(ation)?)$/;
const DECLARATION = /\$(\w+)\s*:[\s[]*(\w+)/g;

export interface OperationSecrets {
  /** The document with each secret string and number in it replaced. */
  inDocument(replace: Replace): string;
  /** The same for JSON that holds its variables. */
  inVariables(json: string, replace: Replace): string;
  /** The names of the variables that it passes to a secret. */
  variables: string[];
}

/**
 * Finds secrets by where they go. A variable is one if any operation or fragment of the document passes it to a
 * secret argument or input field, whatever it is called. `secretFields` are those that a schema types as secret.
 */
export function secretsOfOperation(document: string, secretFields: string[] = []): OperationSecrets {
  const isSecretArgument: IsSecret = (key, { field }) =>
    isSecretKey(key) ||
    secretFields.includes(key) ||
    ONE_TIME_CODE.test(key.replace(/[$_]/g, '').toLowerCase()) ||
    (UNSPECIFIC.test(key) && isSecretField(field));

  const variables = new Set<string>();
  for (const [, name, type = ''] of document.matchAll(DECLARATION))
    if (isSecretKey(type)) variables.add(`$${name}`);
  replaceSecretValues(document, isSecretArgument, ({ kind, literal }) => {
    if (kind === 'variable') variables.add(literal);
    return literal;
  });

  return {
    inDocument: (replace) =>
      replaceSecretValues(
        document,
        (key, place) => variables.has(key) || isSecretArgument(key, place),
        (secret) => (secret.kind === 'variable' ? secret.literal : replace(secret)),
      ),
    variables: [...variables].map((name) => name.slice(1)),
    inVariables: (json, replace) =>
      replaceSecretValues(
        json,
        (key, place) => (place.depth === 1 && variables.has(`$${key}`)) || isSecretArgument(key, place),
        replace,
        COMMENTED_JSON,
      ),
  };
}

function isSecretField(field: string): boolean {
  return isSecretKey(field) || /(Pin|Otp|_pin|_otp)$/.test(field);
}
