import { isObject, type Json, type JsonObject, objectsIn } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import {
  type Auth,
  apiKey,
  basic,
  bearer,
  type Foreign,
  type Item,
  jsonTextIn,
  objectIn,
  SCRIPTS,
  textIn,
  valueIn,
} from './foreign';

/** Altair's exported collections (`.agc`) and windows (`.agq`). */
export function readAltair(json: Json): Foreign | undefined {
  const all = objectsIn([json].flat());
  if (all[0]?.type !== 'collection' && all[0]?.type !== 'window') return undefined;
  return {
    items: all.map((one) => (one.type === 'collection' ? collectionOf(one) : windowOf(one))),
    environments: [],
  };
}

function collectionOf(json: JsonObject): Item {
  const hasScript = [json.preRequest, json.postRequest].some(
    (hook) => isObject(hook) && textIn(hook.script) !== '',
  );
  const variables = objectIn(parseJson(jsonTextIn(json.environmentVariables)).value as Json);
  return {
    name: textIn(json.title),
    notes: textIn(json.description),
    headers: json.headers,
    auth: undefined,
    variables: Object.entries(variables).map(([name, value]) => ({
      name,
      value: valueIn(value),
      secret: false,
    })),
    losses: [hasScript && SCRIPTS],
    content: [...objectsIn(json.queries).map(windowOf), ...objectsIn(json.collections).map(collectionOf)],
  };
}

function windowOf(json: JsonObject): Item {
  const handler = textIn(json.subscriptionRequestHandlerId ?? json.subscriptionProvider);
  const request = {
    url: textIn(json.apiUrl),
    subscriptionUrl: textIn(json.subscriptionUrl),
    document: textIn(json.query),
    variables: jsonTextIn(json.variables),
    protocol: handler === 'graphql-sse' ? ('sse' as const) : ('auto' as const),
    payload: jsonTextIn(json.subscriptionConnectionParams) || null,
  };
  return {
    name: textIn(json.windowName),
    notes: textIn(json.description),
    headers: json.headers,
    auth: authOf(textIn(json.authorizationType), objectIn(json.authorizationData)),
    variables: [],
    losses: [
      textIn(json.preRequestScript) + textIn(json.postRequestScript) !== '' && SCRIPTS,
      /app-sync|action-cable/.test(handler) && 'The subscription protocol is not supported',
      objectsIn(json.files).length > 0 && 'Files were left out',
    ],
    content: typeof json.query === 'string' ? request : null,
  };
}

function authOf(type: string, data: JsonObject): Auth | undefined {
  if (type === '' || type === 'none') return undefined;
  if (type === 'bearer' && data.token) return bearer(data.token);
  if (type === 'basic' && data.username) return basic(data);
  if (type === 'api-key' && data.headerName)
    return apiKey({ key: data.headerName, value: data.headerValue ?? '' }, '');
  return { type: 'other', name: type };
}
