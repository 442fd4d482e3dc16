import type { JsonObject } from '@/lib/values/json';
import { folded } from '@/lib/values/words';
import { withValue } from '../places';
import type { Place } from '../types';
import { type Input, inputsOf, isList, isOneOf, isRequired } from './graph';
import { startsWith } from './holders';

const MAX_DEPTH = 4;
const MUTATION_ID = 'graphdeck';

export interface Requirements {
  /** Empty objects for required inputs that require nothing themselves, and a required `clientMutationId`. */
  constants: JsonObject;
  /** The required inputs that are still without a value. */
  unmet: { at: Place; input: Input }[];
}

/** Relay's `clientMutationId` is only echoed, so any text will do. */
export function isMutationId({ name }: Input): boolean {
  return folded(name) === 'clientmutationid';
}

/** What a call still needs, once values are put at the `filled` places and an object at the `opened` one. */
export function requirementsOf(inputs: readonly Input[], filled: Place[], opened?: Place): Requirements {
  const requirements: Requirements = { constants: {}, unmet: [] };

  function visit(input: Input, at: Place): void {
    const inside = filled.filter((place) => startsWith(place, at));
    const isSent = inside.length > 0 || (opened !== undefined && startsWith(opened, at));
    if (inside.some((place) => place.length === at.length) || !(isSent || isRequired(input))) return;
    if (isMutationId(input)) {
      requirements.constants = withValue(requirements.constants, at, MUTATION_ID);
      return;
    }
    const members = inputsOf(input);
    if (!isSent) {
      if (members.length === 0 || isList(input) || isOneOf(input) || at.length > MAX_DEPTH) {
        requirements.unmet.push({ at, input });
        return;
      }
      requirements.constants = withValue(requirements.constants, at, {});
    }
    for (const member of members) visit(member, [...at, ...(isList(input) ? [0] : []), member.name]);
  }

  for (const input of inputs) visit(input, [input.name]);
  return requirements;
}
