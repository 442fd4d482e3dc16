import type { Host } from '@/lib/session/host/host';
import type { OAuthSignIn } from '@/lib/session/signIn/settings';
import { cleanEndpoint, readAddress } from '@/lib/transport/address';
import { basicAuthorization, type Header, laidOver } from '@/lib/transport/headers';
import { objectsIn } from '@/lib/values/json';
import { isCredential } from '@/lib/values/secrets/redact';
import { holdsStandIn, standIn } from '@/lib/values/standIn';
import type { Library } from '../library';
import { type HostVariable, newQuery, type Query, titleOf } from '../query';
import { withoutSecrets } from '../secrets';
import { namesIn, withoutTemplates } from '../templates';
import {
  type Auth,
  type Foreign,
  type ForeignRequest,
  type ForeignVariable,
  headersIn,
  type Item,
  isSwitchedOff,
} from './foreign';
import { replaceTemplates, Scope } from './foreignTemplates';

const FOR_ANOTHER = 'Credentials for another server were left out';
const HOST_SIGNS_IN = 'The authorisation was left out, and the host’s sign-in is used';

export interface ImportChoices {
  /** The place of the environment whose variables are taken, or -1. */
  environment: number;
  /** Also those that were written for another server. */
  takesCredentials: boolean;
}

export interface Imported {
  library: Library;
  variables: HostVariable[];
  /** OAuth settings, for a host that has no sign-in. */
  signIn?: OAuthSignIn;
  /** The other servers that its requests were written for. */
  otherOrigins: string[];
  /** Some of its requests go to this host's own. */
  isForHost: boolean;
  /** What could not be carried over. */
  notes: string[];
}

export interface Destination extends Pick<Host, 'endpoint' | 'signIn'> {
  /** Those that the host has already, with the values of secrets withheld. */
  variables: HostVariable[];
}

/** What the collection and the folders around an item hand down. */
interface Place {
  folder: { id: string; name: string } | null;
  headers: Header[];
  auth: Auth | undefined;
  /** Those of folders and requests. They are written into the texts, as a host has one value for each name. */
  locals: ForeignVariable[];
}

/** Other clients' collections as one host's saved operations and variables. Nothing in them is run. */
export function convert(foreign: Foreign, host: Destination, choices: ImportChoices): Imported {
  return new Converter(foreign, host, choices).result();
}

class Converter {
  readonly #host: Destination;
  readonly #takesCredentials: boolean;
  readonly #globals: ForeignVariable[];
  readonly #library: Library = { folders: [], operations: [] };
  /** For each kind of loss, the names of those that have it. */
  readonly #affected = new Map<string, Set<string>>();
  readonly #origins = new Set<string>();
  /** Variables that a credential is made of. */
  readonly #secretNames = new Set<string>();
  #signIn: OAuthSignIn | undefined;

  constructor(
    { items, environments }: Foreign,
    host: Destination,
    { environment, takesCredentials }: ImportChoices,
  ) {
    this.#host = host;
    this.#takesCredentials = takesCredentials;
    const collections = items.filter(({ content }) => Array.isArray(content));
    this.#globals = [
      ...collections.flatMap(({ variables }) => variables),
      ...(environments[environment]?.variables ?? []),
    ];
    for (const item of items) {
      const own = collections.includes(item) ? { ...item, variables: [] } : item;
      this.#add(own, { folder: null, headers: [], auth: undefined, locals: [] });
    }
    // An environment on its own shows where it belongs only by its addresses.
    for (const { value } of items.length === 0 ? this.#globals : [])
      if (/^https?:/.test(value)) this.#noteAddress(value);
  }

  result(): Imported {
    const own = new URL(this.#host.endpoint).origin;
    const isForHost = this.#origins.has(own);
    const otherOrigins = [...this.#origins].filter((origin) => origin !== own);
    const variables = this.#variables(this.#takesCredentials || isForHost || otherOrigins.length === 0);
    const known = new Set([...variables, ...this.#host.variables].map(({ name }) => name));
    for (const { query } of this.#library.operations) {
      const used = namesIn(
        [query.variables, query.payload, ...query.headers.map(({ value }) => value)].join(),
      );
      for (const name of used)
        if (!known.has(name)) this.#note(name, 'These have no value, so add them under Host variables');
    }
    const notes = [...this.#affected].map(([loss, names]) => `${loss}: ${[...names].join(', ')}.`);
    return { library: this.#library, variables, signIn: this.#signIn, otherOrigins, isForHost, notes };
  }

  #variables(takesSecrets: boolean): HostVariable[] {
    const scope = new Scope(this.#globals);
    return scope.names().flatMap((name) => {
      const { value = '', secret: isMarked = false } = scope.get(name) ?? {};
      const secret =
        isMarked || this.#secretNames.has(name) || (URL.canParse(value) && cleanEndpoint(value) !== value);
      const present = this.#host.variables.find((variable) => variable.name === name);
      const loss =
        (holdsStandIn(value) || withoutTemplates(value) !== value
          ? 'Variables that are worked out as a request runs were left out'
          : '') ||
        (secret && value && !takesSecrets ? FOR_ANOTHER : '') ||
        (present && present.value !== value
          ? 'The host has these variables already, and keeps its own values'
          : '');
      if (loss) this.#note(name, loss);
      return loss || present || value === '' ? [] : { name, value, secret };
    });
  }

  #add(item: Item, outer: Place): void {
    const { content } = item;
    const name = item.name || (content && !Array.isArray(content) ? titleOf(content.document) : 'Untitled');
    if (content === null) {
      this.#note(name, 'Requests that are not GraphQL were left out');
      return;
    }

    const own = headersIn(item.headers);
    const place = {
      ...outer,
      headers: laidOver(outer.headers, own),
      auth: item.auth ?? outer.auth,
      locals: [...outer.locals, ...item.variables],
    };
    // Folders do not nest, so a folder's name says where it stood.
    const fullName = Array.isArray(content) && outer.folder ? `${outer.folder.name} / ${name}` : name;
    const hasUnusedHeader = objectsIn(item.headers).some(isSwitchedOff);
    for (const loss of [...item.losses, hasUnusedHeader && 'Headers that were switched off were left out'])
      this.#note(fullName, loss);

    const entry = { id: crypto.randomUUID(), name: fullName, notes: item.notes };
    if (Array.isArray(content)) {
      this.#library.folders.push(entry);
      for (const child of content) this.#add(child, { ...place, folder: entry });
      return;
    }
    const query = this.#queryOf(name, content, place);
    this.#library.operations.push({
      ...entry,
      folderId: outer.folder?.id ?? null,
      operationName: content.operationName,
      query,
    });
  }

  #queryOf(name: string, request: ForeignRequest, { headers, auth, locals }: Place): Query {
    const scope = new Scope([...this.#globals, ...locals]);
    const localNames = new Scope(locals).names();
    const respelled = (text: string): string =>
      replaceTemplates(
        text,
        (variable) => (localNames.includes(variable) && scope.get(variable)?.value) || `{{${variable}}}`,
      );

    const endpoint = this.#noteAddress(scope.fill(request.url));
    const isElsewhere =
      endpoint !== undefined && new URL(endpoint).origin !== new URL(this.#host.endpoint).origin;
    this.#note(
      name,
      endpoint !== undefined &&
        endpoint !== this.#host.endpoint &&
        'Written for another address, but will go to this host',
    );
    const mayCarry = !isElsewhere || this.#takesCredentials;

    const given = laidOver(headers, this.#headersFor(name, auth, scope, mayCarry)).map((header) => ({
      ...header,
      value: respelled(header.value),
    }));
    const query = newQuery({
      document: this.#documentOf(name, request.document, scope),
      variables: respelled(request.variables),
      headers: given.filter((header) => this.#keeps(name, header, scope, mayCarry)),
      protocol: request.protocol ?? 'auto',
      path: this.#pathOf(name, scope.fill(request.subscriptionUrl ?? '')),
      payload: request.payload ? respelled(request.payload) : null,
    });
    const isUnfinished = [query.document, query.variables, ...query.headers.map(({ value }) => value)].some(
      holdsStandIn,
    );
    this.#note(
      name,
      isUnfinished && 'Values that were worked out as the request ran are marked as unfinished',
    );
    return mayCarry ? query : { ...withoutSecrets(query), headers: query.headers };
  }

  /** An operation's text is sent as it is, so a template there would be written as the value itself. */
  #documentOf(name: string, document: string, scope: Scope): string {
    return replaceTemplates(document, (variable) => {
      const found = scope.get(variable);
      if (!found?.value || found.secret) return standIn('unfinished', variable);
      this.#note(name, 'Variables in an operation’s text were replaced by their values');
      return found.value;
    });
  }

  /** A credential with no value was a script's to set, which the host's own sign-in now does. */
  #keeps(name: string, header: Header, scope: Scope, mayCarry: boolean): boolean {
    if (!isCredential(header.name, withoutTemplates(header.value))) return true;
    const names = namesIn(header.value);
    for (const variable of names) this.#secretNames.add(variable);
    const hasValue = (variable: string): boolean =>
      Boolean(scope.get(variable)?.value) || this.#host.variables.some((one) => one.name === variable);
    const isEmpty = /^(bearer)?$/i.test(header.value.trim()) || holdsStandIn(scope.fill(header.value));
    const yields = isEmpty || (this.#host.signIn.type !== 'none' && !names.every(hasValue));
    this.#note(name, !mayCarry ? FOR_ANOTHER : yields && HOST_SIGNS_IN);
    return mayCarry && !yields;
  }

  #headersFor(name: string, auth: Auth | undefined, scope: Scope, mayCarry: boolean): Header[] {
    switch (auth?.type) {
      case 'header':
        for (const variable of namesIn(replaceTemplates(auth.value, (one) => `{{${one}}}`)))
          this.#secretNames.add(variable);
        // Whatever its name, it is a credential.
        if (mayCarry) return headersIn([{ name: scope.fill(auth.name), value: auth.value }]);
        this.#note(name, FOR_ANOTHER);
        return [];
      case 'basic': {
        const [username = '', password = ''] = [auth.username, auth.password].map((text) => scope.fill(text));
        const isWhole = namesIn(username + password).length === 0 && !holdsStandIn(username + password);
        this.#note(name, !isWhole && HOST_SIGNS_IN);
        return isWhole ? [{ name: 'Authorization', value: basicAuthorization(username, password) }] : [];
      }
      case 'oauth': {
        const filled = Object.entries(auth).map(([key, text]) => [key, withoutTemplates(scope.fill(text))]);
        if (mayCarry && this.#host.signIn.type === 'none') this.#signIn ??= Object.fromEntries(filled);
        else this.#note(name, mayCarry ? HOST_SIGNS_IN : FOR_ANOTHER);
        return [];
      }
      case 'other':
        this.#note(name, `The authorisation by ${auth.name} was left out, and the host’s sign-in is used`);
        return [];
      default:
        return [];
    }
  }

  #pathOf(name: string, subscriptionUrl: string): string {
    const { endpoint } = this.#host;
    const url = URL.parse(subscriptionUrl.replace(/^ws/, 'http'));
    const isOnHost = url?.origin === new URL(endpoint).origin;
    this.#note(
      name,
      subscriptionUrl !== '' && !isOnHost && 'The subscription address is not on this host, and was left out',
    );
    return isOnHost && cleanEndpoint(url.href) !== endpoint ? url.pathname + url.search : '';
  }

  /** Its endpoint, unless it has none that can be read. */
  #noteAddress(address: string): string | undefined {
    if (address.includes('{{') || holdsStandIn(address)) return undefined;
    try {
      const { endpoint } = readAddress(address);
      this.#origins.add(new URL(endpoint).origin);
      return endpoint;
    } catch {
      return undefined;
    }
  }

  #note(name: string, loss: string | false): void {
    if (loss) this.#affected.set(loss, (this.#affected.get(loss) ?? new Set<string>()).add(name));
  }
}
