import { isObject, type Json, type JsonObject, objectsIn } from '@/lib/values/json';
import {
  type Auth,
  apiKey,
  basic,
  bearer,
  type Foreign,
  type ForeignRequest,
  type Item,
  isSwitchedOff,
  jsonTextIn,
  oauth,
  objectIn,
  requestInBody,
  requestInParameters,
  SCRIPTS,
  textIn,
  variablesIn,
} from './foreign';

/** A collection in format 2.0 or 2.1, an environment, or either as Postman's API gives it. */
export function readPostman(file: JsonObject): Foreign | undefined {
  const json = objectIn(file.collection ?? file.environment ?? file);
  if (isObject(json.info) && Array.isArray(json.item))
    return { items: [itemOf({ ...json, ...json.info })], environments: [] };
  if (!Array.isArray(json.values) || !('_postman_variable_scope' in json || 'name' in json)) return undefined;
  return { items: [], environments: [{ name: textIn(json.name), variables: variablesIn(json.values) }] };
}

function itemOf(json: JsonObject): Item {
  const request = typeof json.request === 'string' ? { url: json.request } : objectIn(json.request);
  const description = request.description ?? json.description;
  const hasScript = objectsIn(json.event).some(
    (event) =>
      !isSwitchedOff(event) && [objectIn(event.script).exec ?? []].flat().some((line) => textIn(line).trim()),
  );
  return {
    name: textIn(json.name),
    notes: textIn(isObject(description) ? description.content : description),
    headers: request.header,
    auth: authOf(objectIn(request.auth ?? json.auth)),
    variables: variablesIn(json.variable),
    losses: [
      hasScript && SCRIPTS,
      objectsIn(json.response).length > 0 && 'Saved example responses were left out',
    ],
    content: Array.isArray(json.item) ? objectsIn(json.item).map(itemOf) : requestOf(request),
  };
}

function requestOf({ url: given, body, header }: JsonObject): ForeignRequest | null {
  const url = urlOf(given);
  const { mode, graphql, raw } = objectIn(body);
  const { query, variables } = objectIn(graphql);
  if (mode === 'graphql') return { url, document: textIn(query), variables: jsonTextIn(variables) };
  if (mode !== 'raw' || !raw) return requestInParameters(url, undefined);
  const isBare = objectsIn(header).some(({ value }) => value === 'application/graphql');
  return requestInBody(url, textIn(raw)) ?? (isBare ? { url, document: textIn(raw), variables: '' } : null);
}

function urlOf(url: Json | undefined): string {
  if (!isObject(url) || url.raw) return textIn(isObject(url) ? url.raw : url);
  const joined = (parts: Json | undefined, mark: string): string =>
    [parts ?? []].flat().map(textIn).join(mark);
  const origin =
    (url.protocol ? `${textIn(url.protocol)}://` : '') +
    joined(url.host, '.') +
    (url.port ? `:${textIn(url.port)}` : '');
  return `${origin}/${joined(url.path, '/')}`;
}

function authOf(json: JsonObject): Auth | undefined {
  const type = textIn(json.type);
  // Format 2.1 lists the settings, and 2.0 has them as an object.
  const given = json[type];
  const settings = Array.isArray(given)
    ? Object.fromEntries(objectsIn(given).map(({ key, value = null }) => [textIn(key), value]))
    : objectIn(given);
  switch (type) {
    case '':
    case 'inherit':
      return undefined;
    case 'noauth':
      return { type: 'none' };
    case 'bearer':
      return bearer(settings.token);
    case 'basic':
      return basic(settings);
    case 'apikey':
      return apiKey(settings, settings.in);
    case 'oauth2': {
      const {
        authUrl: authorizationUrl,
        accessTokenUrl: tokenUrl,
        clientId,
        clientSecret,
        scope,
        audience,
      } = settings;
      if (!tokenUrl) return bearer(settings.accessToken, settings.headerPrefix);
      const texts = { authorizationUrl, tokenUrl, clientId, clientSecret, scope, audience };
      return oauth(settings.grant_type, settings.client_authentication === 'body', texts);
    }
    default:
      return { type: 'other', name: type };
  }
}
