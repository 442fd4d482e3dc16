import type { Host } from '@/lib/session/host/host';
import type { SignIn } from '@/lib/session/signIn/settings';
import { needsApproval, obtainsToken, tokenHeaderOf } from '@/lib/session/signIn/settings';
import type { Token } from '@/lib/session/signIn/token';
import { declaredIn, variableProblem } from '@/lib/session/signIn/variables';
import type { HostAddress } from '@/lib/transport/address';
import type { Header } from '@/lib/transport/headers';
import { invalidInput } from '@/lib/values/failure';
import { wordsOf } from '@/lib/values/words';

type Credentials = Pick<Host, 'headers' | 'secretParameters' | 'signIn'> & { token: Token | null };

/**
 * A shared host's blanked credentials, filled in from the environment. What the command line gives wins, and a
 * header there replaces the sign-in that would set it. Throws with the names of the variables that are missing.
 */
export function credentialsFromEnvironment(
  host: Host,
  typed: HostAddress,
  prefix = 'GRAPHDECK',
  env = process.env,
): Credentials {
  const missing: string[] = [];
  const variableFor = (...words: string[]): string =>
    [prefix, ...words.flatMap((word) => wordsOf(word))].join('_').toUpperCase();
  const optional = (...words: string[]): string => env[variableFor(...words)] ?? '';
  const required = (...words: string[]): string => {
    if (!optional(...words)) missing.push(variableFor(...words));
    return optional(...words);
  };
  const isAmong = (given: Header[], name: string): boolean =>
    given.some((other) => other.name.toLowerCase() === name.toLowerCase());
  const filled = (kind: string, blanked: Header[], given: Header[]): Header[] => [
    ...blanked
      .filter(({ name }) => !isAmong(given, name))
      .map(({ name }) => ({ name, value: required(kind, name) })),
    ...given,
  ];

  function signInOf(signIn: SignIn): SignIn {
    // A command has no tab to follow, so it is given that tab's headers.
    if (signIn.type === 'tab') return { type: 'none' };
    const header = obtainsToken(signIn) ? tokenHeaderOf(signIn).name : 'Authorization';
    if (signIn.type === 'none' || isAmong(typed.headers, header)) return { type: 'none' };
    if (signIn.type === 'bearer') return { ...signIn, token: required('bearer token') };
    if (signIn.type === 'basic') return { ...signIn, password: required('password') };
    if (signIn.type === 'oauth')
      return { ...signIn, clientSecret: (needsApproval(signIn) ? optional : required)('client secret') };
    const values = Object.keys(signIn.variables).map((name) => [name, optional('variable', name)]);
    const variables: Record<string, string> = Object.fromEntries(values);
    for (const declared of declaredIn(signIn.document) ?? [])
      variables[declared.name] = (variableProblem(declared, '') ? required : optional)(
        'variable',
        declared.name,
      );
    return { ...signIn, variables };
  }

  const signIn = signInOf(host.signIn);
  const followed =
    host.signIn.type === 'tab' ? host.signIn.headerNames.map((name) => ({ name, value: '' })) : [];
  const credentials = {
    signIn,
    headers: filled('header', [...host.headers, ...followed], typed.headers),
    secretParameters: filled('parameter', host.secretParameters, typed.secretParameters),
    token: needsApproval(signIn) ? spentToken(required('refresh token')) : null,
  };
  if (missing.length > 0)
    throw invalidInput(
      `Secrets are never read from a host’s file. For ${host.name}, set ${missing.join(' and ')}.`,
    );
  return credentials;
}

function spentToken(refreshToken: string): Token {
  return { value: '', obtainedAt: 0, expiresAt: 0, refreshToken };
}
