import { isObject, type Json, type JsonObject, objectsIn } from '@/lib/values/json';
import {
  type Auth,
  apiKey,
  basic,
  bearer,
  type Environment,
  type Foreign,
  type ForeignRequest,
  type Item,
  inOrderOf,
  jsonTextIn,
  oauth,
  objectIn,
  requestInBody,
  requestInParameters,
  SCRIPTS,
  textIn,
  variablesIn,
} from './foreign';

// Bruno has two shapes, which differ little: that of its JSON export and `.bru` files, and OpenCollection's.

const SETTINGS_FILE = /^(collection\.bru|folder\.(bru|ya?ml)|opencollection\.ya?ml|bruno\.json)$/;

export interface BrunoFile {
  path: string[];
  json: JsonObject;
}

export function isBruno({ path, json }: BrunoFile): boolean {
  const isNamedSo = /\.bru$|^bruno\.json$/.test(path.at(-1) ?? '');
  const isCollection = Array.isArray(json.items) && 'version' in json;
  const isEnvironment = Array.isArray(json.variables) && 'name' in json;
  const isItem = /^(graphql|http|grpc|websocket|folder)$/.test(textIn(objectIn(json.info).type));
  return isNamedSo || isCollection || isEnvironment || isItem || 'opencollection' in json;
}

/** Whole collections in one file each, or the files of a collection's folder. */
export function readBruno(files: BrunoFile[]): Foreign {
  const isEnvironment = ({ json }: BrunoFile): boolean =>
    !json.items && !json.info && objectsIn(json.variables).length > 0;
  const environments = files.flatMap((file) => {
    const { path, json } = file;
    const own = isEnvironment(file) ? [{ name: (path.at(-1) ?? '').replace(/\.\w+$/, ''), ...json }] : [];
    return [...own, ...objectsIn(json.environments ?? objectIn(json.config).environments)];
  });
  const others = files.filter((file) => !isEnvironment(file) && file.path.at(-2) !== 'environments');
  const { items, ...settings } = treeOf(others, 0, '');
  // Files that were picked one by one make a folder only if their collection's own is among them.
  const top = Object.keys(settings).length > 1 ? [{ ...settings, items: items ?? [] }] : objectsIn(items);
  return { items: top.map(itemOf), environments: environments.map(environmentOf) };
}

/** The folder that these files make, whose paths agree up to `depth`. */
function treeOf(files: BrunoFile[], depth: number, name: string): JsonObject {
  const here = files.filter(({ path }) => path.length === depth + 1);
  const own = here.filter(({ path, json }) => SETTINGS_FILE.test(path[depth] ?? '') && !json.items);
  const deeper = files.filter((file) => !here.includes(file));
  const folders = [...new Set(deeper.map(({ path }) => path[depth] ?? ''))].map((folder) =>
    treeOf(
      deeper.filter(({ path }) => path[depth] === folder),
      depth + 1,
      folder,
    ),
  );
  const requests = here.filter((file) => !own.includes(file)).map(({ json }) => json);
  return Object.assign({ name }, ...own.map(({ json }) => json), { items: [...folders, ...requests] });
}

function environmentOf({ name, variables }: JsonObject): Environment {
  return { name: textIn(name), variables: variablesIn(variables) };
}

function itemOf(json: JsonObject): Item {
  const root = objectIn(json.root);
  const request = objectIn(json.graphql ?? json.http ?? json.request ?? root.request);
  const runtime = objectIn(json.runtime);
  const vars = objectIn(request.vars);
  const docs = json.docs ?? root.docs ?? request.docs;
  const scripts = [...Object.values(objectIn(request.script)), request.tests];
  const checks = [
    runtime.scripts,
    runtime.assertions,
    runtime.actions,
    request.scripts,
    request.assertions,
    vars.res,
  ];
  const children = inOrderOf(objectsIn(json.items), (child) => child.seq ?? objectIn(child.info).seq);
  return {
    name: textIn(objectIn(json.info).name ?? json.name),
    notes: textIn(isObject(docs) ? docs.content : docs),
    headers: request.headers,
    auth: authOf(request.auth),
    variables: variablesIn(runtime.variables ?? request.variables ?? vars.req),
    losses: [
      (scripts.some((code) => textIn(code).trim()) || checks.some((list) => objectsIn(list).length > 0)) &&
        SCRIPTS,
    ],
    content: json.items || json.type === 'folder' ? children.map(itemOf) : requestOf(request),
  };
}

function requestOf({ url: given, body: json, params }: JsonObject): ForeignRequest | null {
  const url = textIn(given);
  // OpenCollection may list several bodies, of which one is in use.
  const body = objectIn(
    Array.isArray(json)
      ? (objectsIn(json).find(({ selected }) => textIn(selected) === 'true') ?? objectsIn(json)[0])?.body
      : json,
  );
  const { query, variables } = body.mode === 'graphql' ? objectIn(body.graphql) : body;
  if (textIn(query)) return { url, document: textIn(query), variables: jsonTextIn(variables) };
  const text = textIn((body.mode ?? body.type) === 'json' ? (body.json ?? body.data) : '');
  return text ? requestInBody(url, text) : requestInParameters(url, params);
}

function authOf(json: Json | undefined): Auth | undefined {
  const type = textIn(isObject(json) ? (json.mode ?? json.type) : json);
  const settings = objectIn(objectIn(json)[type] ?? json);
  if (type === '' || type === 'inherit') return undefined;
  if (type === 'none') return { type };
  if (type === 'bearer') return bearer(settings.token);
  if (type === 'basic') return basic(settings);
  if (type === 'apikey') return apiKey(settings, settings.placement);
  if (type !== 'oauth2') return { type: 'other', name: type };
  const {
    clientId,
    clientSecret,
    placement = settings.credentialsPlacement,
  } = objectIn(settings.credentials ?? settings);
  const { authorizationUrl, accessTokenUrl: tokenUrl, scope } = settings;
  return oauth(settings.grantType ?? settings.flow, placement === 'body', {
    authorizationUrl,
    tokenUrl,
    clientId,
    clientSecret,
    scope,
    audience: '',
  });
}
