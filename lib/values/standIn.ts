export type StandInKind = 'file' | 'secret' | 'unfinished';

const STAND_IN = /<<(file|secret|unfinished): (.{0,500}?)>>/s;
/** A stand-in may have closed a string that was left open, or be quoted in the place of a number. */
const WITH_QUOTES = new RegExp(`"?${STAND_IN.source}"?`, 's');

/** Text that holds the place of a value which cannot be written down, or must not be. */
export function standIn(kind: StandInKind, name: string): string {
  return `<<${kind}: ${name.slice(0, 500)}>>`;
}

export function holdsStandIn(text: string): boolean {
  return STAND_IN.test(text);
}

/** Whether `copy` is `text`, but for the parts that its stand-ins hold the place of. */
export function standsInFor(copy: string, text: string): boolean {
  // Splitting also gives each stand-in's kind and name.
  const [first = '', ...others] = copy.split(WITH_QUOTES).filter((_part, index) => index % 3 === 0);
  const last = others.pop();
  if (last === undefined) return copy === text;
  let end = first.length;
  for (const part of others) {
    const start = text.indexOf(part, end);
    if (start === -1) return false;
    end = start + part.length;
  }
  return text.startsWith(first) && text.slice(end).endsWith(last);
}

/** Why text cannot be sent, if it holds a stand-in. */
export function standInProblem(text: string): string | undefined {
  const [, kind, name] = STAND_IN.exec(text) ?? [];
  if (kind === 'file') return `The file ${name} was not kept. Pick it again in the form.`;
  if (kind === 'secret') return `The secret ${name} was not kept. Enter it again.`;
  return kind && 'This was left unfinished. Enter it again.';
}
