import { firstNamed } from '../names';
import { type Input, inputsOf, isList } from '../schema/graph';
import type { FilterLogic } from '../types';

export function isLogic({ name }: Input): boolean {
  return /^_?(and|or|not|nor)$/i.test(name);
}

/** The inputs that join filters. Their items must take all that the filter itself does. */
export function filterLogicOf(inputs: readonly Input[]): FilterLogic {
  const logic = inputs.filter(isLogic);
  const [allOf, anyOf] = ['and', 'or'].map((word) => {
    const list = firstNamed(logic, [word]);
    if (!list || !isList(list)) return undefined;
    const isSameType = inputsOf(list)[0] === inputs[0];
    if (isSameType) return list;
    const taken = new Set(inputsOf(list).map(({ name }) => name));
    return inputs.every((input) => taken.has(input.name) || isLogic(input)) ? list : undefined;
  });
  const lists = [allOf, anyOf].filter((list) => list !== undefined);
  const nests = lists.every((outer) =>
    lists.every(({ name }) => inputsOf(outer).some((inner) => inner.name === name)),
  );
  return {
    ...(allOf && { allOf: allOf.name }),
    ...(anyOf && { anyOf: anyOf.name }),
    ...(!nests && { isShallow: true }),
  };
}
