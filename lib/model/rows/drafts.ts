import type { JsonObject } from '@/lib/values/json';
import { folded } from '@/lib/values/words';
import type { Stage } from '../documentTypes';
import { enumValuesOf, type Input, isBoolean, type OutputField } from '../schema/graph';
import type { RowShape } from '../schema/rowShape';
import type { Write } from '../types';

/** Arguments that make a query show drafts, which an admin must see and a write must be based on. */
export function draftReadArguments(field: OutputField, shape: RowShape): JsonObject {
  const flag = draftFlagOf(field, shape);
  return {
    ...draftStageArguments(field, shape),
    ...noFallbackArguments(field),
    ...(flag && { [String(flag.flagAt[0])]: true }),
  };
}

/** Payload fills a missing translation from another language, and that would be saved as this one's own. */
function noFallbackArguments({ args }: OutputField): JsonObject {
  const fallback = args.find(
    (argument) => argument.name === 'fallbackLocale' && enumValuesOf(argument).includes('none'),
  );
  return fallback ? { [fallback.name]: 'none' } : {};
}

/** Asks for the draft, where a call would otherwise take the published version. */
export function draftStageArguments(field: OutputField, shape: RowShape): JsonObject {
  const stage = stageOf(field, shape);
  const fallback = field.args.find(({ name }) => name === stage?.argument)?.defaultValue;
  return stage && fallback === stage.live ? { [stage.argument]: stage.draft } : {};
}

/** The argument that chooses between a record's draft and its published version, and defaults to one of them. */
export function stageOf({ args }: OutputField, shape: RowShape): Stage | undefined {
  if (draftFlagOf({ args }, shape)) return { argument: 'draft', draft: true, live: false };
  return args.flatMap((argument) => {
    const draft = draftValueOf(argument);
    const live = enumValuesOf(argument).find((value) => /^(published|live)$/i.test(value));
    const hasDefault = argument.defaultValue === draft || argument.defaultValue === live;
    // A row's own status is a value like any other.
    const isStage = argument.name === 'stage' || !shape.named(argument.name);
    return draft && live && hasDefault && isStage ? { argument: argument.name, draft, live } : [];
  })[0];
}

/** A `draft` flag, on a type whose rows have a status that says whether they are one. */
export function draftFlagOf({ args }: Pick<OutputField, 'args'>, shape: RowShape): Write['draft'] {
  const flag = args.find((argument) => argument.name === 'draft' && isBoolean(argument));
  if (!flag || shape.named('draft')) return undefined;
  const status = shape.members.find(({ name }) => name === '_status');
  const draftValue = status && draftValueOf(status.field);
  return status && draftValue ? { flagAt: [flag.name], statusField: status.name, draftValue } : undefined;
}

function draftValueOf(field: Input | OutputField): string | undefined {
  return enumValuesOf(field).find((value) => /^(draft|preview)$/.test(folded(value)));
}
