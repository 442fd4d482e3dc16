import { hiddenInJson, withCredentialsHidden } from '@/lib/features/workbench/hideCredentials';
import type { Query } from '@/lib/features/workbench/query';
import { withoutSecretArguments, withoutSecrets } from '@/lib/features/workbench/secrets';
import { type Hider, hiderOf } from '@/lib/values/secrets/byValue';
import { standIn } from '@/lib/values/standIn';

/** Hides these credentials in what leaves the browser, under whatever name they were pasted. */
export function credentialHider(credentials: string[]): Hider {
  return hiderOf(credentials, standIn('secret', 'credential'));
}

export function scrubbedQuery(query: Query, hider: Hider): Query {
  return withCredentialsHidden(withoutSecrets(query), hider);
}

/** A view, or a pin's source. A list may take a secret as an argument. */
export function scrubbedView<View extends { parameters: Record<string, string> }>(
  view: View,
  hider: Hider,
): View {
  const parameters = Object.entries(view.parameters).map(([name, given]) => {
    const value = name === 'arguments' ? withoutSecretArguments(given) : given;
    return [name, hiddenInJson(value, hider)];
  });
  return { ...view, parameters: Object.fromEntries(parameters) };
}
