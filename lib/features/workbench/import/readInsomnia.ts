import { isObject, type Json, type JsonObject, objectsIn } from '@/lib/values/json';
import {
  type Auth,
  apiKey,
  basic,
  bearer,
  type Environment,
  type Foreign,
  type ForeignRequest,
  type ForeignVariable,
  type Item,
  inOrderOf,
  isSwitchedOff,
  isTrue,
  oauth,
  objectIn,
  requestInBody,
  requestInParameters,
  SCRIPTS,
  textIn,
  valueIn,
} from './foreign';

const REQUEST_TYPES = /^(request|request_group|grpc_request|websocket_request)$/;

/** An export in format 5, which is a tree, or in format 4, which is a list. */
export function readInsomnia(json: JsonObject): Foreign | undefined {
  if (json._type === 'export' && Array.isArray(json.resources))
    return merged(treesOf(objectsIn(json.resources)).map(fromTree));
  return textIn(json.type).includes('.insomnia.rest/') ? fromTree(json) : undefined;
}

function merged(all: Foreign[]): Foreign {
  return {
    items: all.flatMap(({ items }) => items),
    environments: all.flatMap(({ environments }) => environments),
  };
}

/** Each workspace of a list, as format 5 has it. */
function treesOf(resources: JsonObject[]): JsonObject[] {
  // Each is placed once, so that parents which name each other end.
  const unplaced = new Set(resources);
  function under({ _id }: JsonObject, type: RegExp): JsonObject[] {
    const found = [...unplaced].filter(({ parentId, _type }) => parentId === _id && type.test(textIn(_type)));
    for (const one of found) unplaced.delete(one);
    return found;
  }
  const childrenOf = (parent: JsonObject): JsonObject[] =>
    under(parent, REQUEST_TYPES).map((one) =>
      one._type === 'request_group' ? { ...one, children: childrenOf(one) } : one,
    );

  const ids = new Set(resources.map(({ _id }) => _id));
  // An export of some requests alone has no workspace.
  const lacking = new Set(
    resources.flatMap(({ parentId, _type }) =>
      _type === 'workspace' || ids.has(parentId) ? [] : [parentId ?? null],
    ),
  );
  const workspaces = [
    ...resources.filter(({ _type }) => _type === 'workspace'),
    ...[...lacking].map((_id) => ({ _id, name: 'Insomnia' })),
  ];
  return workspaces.map((workspace) => {
    const [base = {}] = under(workspace, /^environment$/);
    const environments = { ...base, subEnvironments: base._id ? under(base, /^environment$/) : [] };
    return { ...workspace, collection: childrenOf(workspace), environments };
  });
}

function fromTree(json: JsonObject): Foreign {
  const base = objectIn(json.environments);
  const environments: Environment[] = objectsIn(base.subEnvironments).map((one) => ({
    name: textIn(one.name),
    variables: variablesOf(one.data),
  }));
  if (!Array.isArray(json.collection) && environments.length === 0)
    return { items: [], environments: [{ name: textIn(json.name), variables: variablesOf(base.data) }] };
  return {
    items: [itemOf({ ...json, children: json.collection ?? [], environment: base.data ?? null })],
    environments,
  };
}

function itemOf(json: JsonObject): Item {
  const scripts = [json.preRequestScript, json.afterResponseScript, ...Object.values(objectIn(json.scripts))];
  const children = inOrderOf(
    objectsIn(json.children),
    (child) => child.metaSortKey ?? objectIn(child.meta).sortKey,
  );
  return {
    name: textIn(json.name),
    notes: textIn(json.description ?? objectIn(json.meta).description),
    headers: json.headers,
    auth: authOf(objectIn(json.authentication)),
    variables: variablesOf(json.environment),
    losses: [scripts.some((script) => textIn(script).trim()) && SCRIPTS],
    content: 'children' in json || !('url' in json) ? children.map(itemOf) : requestOf(json),
  };
}

function requestOf({ url, body, parameters }: JsonObject): ForeignRequest | null {
  const text = textIn(objectIn(body).text);
  return text ? requestInBody(textIn(url), text) : requestInParameters(textIn(url), parameters);
}

/** An object's members are used by their dotted paths. Insomnia keeps secrets under one name, encrypted. */
function variablesOf(data: Json | undefined, prefix = ''): ForeignVariable[] {
  return Object.entries(objectIn(data))
    .filter(([name]) => name !== '__insomnia_vault')
    .flatMap(([name, value]) =>
      isObject(value)
        ? variablesOf(value, `${prefix}${name}.`)
        : { name: prefix + name, value: valueIn(value), secret: false },
    );
}

function authOf(json: JsonObject): Auth | undefined {
  const type = textIn(json.type);
  if (type === '') return undefined;
  if (type === 'none' || isSwitchedOff(json)) return { type: 'none' };
  if (type === 'bearer') return bearer(json.token, json.prefix);
  if (type === 'basic') return basic(json);
  if (type === 'apikey') return apiKey(json, json.addTo);
  if (type !== 'oauth2') return { type: 'other', name: type };
  const { authorizationUrl, accessTokenUrl: tokenUrl, clientId, clientSecret, scope, audience } = json;
  return oauth(json.grantType, isTrue(json.credentialsInBody), {
    authorizationUrl,
    tokenUrl,
    clientId,
    clientSecret,
    scope,
    audience,
  });
}
