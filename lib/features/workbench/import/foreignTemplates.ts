import { isSecretKey } from '@/lib/values/secrets/inText';
import { standIn } from '@/lib/values/standIn';
import type { ForeignVariable } from './foreign';

/** `{{name}}` in any client's spelling, or one of Insomnia's tags. */
const FOREIGN_TEMPLATE = /\{\{([^{}"\n]{1,200})\}\}|\{%\s*(\w+)[^\n]*?%\}/g;
/** Variables that name each other could otherwise make a text of any length. */
const MAX_LENGTH = 100_000;

/** A variable's name as ours may be. */
export function ownName(name: string): string {
  const bare = name.trim().replace(/^_\.|^_\['(.*)'\]$/, '$1');
  return bare.replace(/[^\w.-]+/g, '_').replace(/^(?![a-z_])|^(?=(?:header|number)\.)/i, '_');
}

/**
 * Replaces each template by what `valueFor` gives for its name. One that its client worked out as it ran, such as
 * `{{$guid}}`, is marked as unfinished, so that it is never sent as it stands.
 */
export function replaceTemplates(text: string, valueFor: (name: string) => string): string {
  return text.replace(FOREIGN_TEMPLATE, (_template, name: string | undefined, tag: string | undefined) =>
    name === undefined || /^\s*\$|[|(]/.test(name)
      ? standIn('unfinished', (name ?? tag ?? '').trim())
      : valueFor(ownName(name)),
  );
}

/** Variables by name, the later winning. */
export class Scope {
  readonly #variables: Map<string, ForeignVariable>;
  readonly #filled = new Map<string, ForeignVariable | undefined>();

  constructor(variables: ForeignVariable[]) {
    this.#variables = new Map(variables.map((variable) => [ownName(variable.name), variable]));
  }

  names(): string[] {
    return [...this.#variables.keys()];
  }

  /** With the variables in its value filled in. It is secret if any of them is. */
  get(name: string): ForeignVariable | undefined {
    const variable = this.#variables.get(name);
    if (!variable || this.#filled.has(name)) return this.#filled.get(name);
    // Until it is known it has no value, which ends a circle.
    this.#filled.set(name, undefined);
    let secret = variable.secret || isSecretKey(name);
    const value = replaceTemplates(variable.value, (inner) => {
      const found = this.get(inner);
      secret ||= found?.secret ?? false;
      return found?.value && found.value.length < MAX_LENGTH ? found.value : `{{${inner}}}`;
    });
    this.#filled.set(name, { name, value, secret });
    return this.#filled.get(name);
  }

  /** Fills the templates that have a value here, and leaves the others as ours. */
  fill(text: string): string {
    return replaceTemplates(text, (name) => this.get(name)?.value || `{{${name}}}`);
  }
}
