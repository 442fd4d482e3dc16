import type { Place, Spellings } from './types';

/** A field's spellings with its name taken out, so that `titleContains` and `bodyContains` are the same. */
export function withoutName(spellings: Spellings, name: string): Spellings {
  const capitalised = capitalise(name);
  return withSteps(spellings, (step) =>
    step.startsWith(name) ? `{name}${step.slice(name.length)}` : step.replace(capitalised, '{Name}'),
  );
}

export function withName(spellings: Spellings, name: string): Spellings {
  return withSteps(spellings, (step) => step.replace('{name}', name).replace('{Name}', capitalise(name)));
}

function withSteps(spellings: Spellings, change: (step: string) => string): Spellings {
  const changed = (at: Place): Place => at.map((step) => (typeof step === 'string' ? change(step) : step));
  return Object.fromEntries(
    Object.entries(spellings).map(([name, spelling]) => [name, { ...spelling, at: changed(spelling.at) }]),
  );
}

function capitalise(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
