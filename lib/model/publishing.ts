import { isRequired } from '@/lib/values/check';
import { own } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import { folded } from '@/lib/values/words';
import type { Stage } from './documentTypes';
import { findField } from './lookup';
import { nounOfName } from './names';
import type { Action, Model, Resource } from './types';

const STATUS_NAME = /^(publish|publishing|publication)?(status|state)$/;
const FLAG_NAME = /^(is)?published$/;
const LIVE_VALUE = /^(publish|published|live)$/i;

/** A field that says whether its record is published, and the values that set it. */
export interface StatusField {
  name: string;
  draft: string | boolean;
  live: string | boolean;
  /** The schema does not list its values, so only the records can show that these two are meant. */
  isGuess: boolean;
}

/** How a resource's records go from draft to published. */
export interface Publishing {
  /** They have two versions. */
  stage?: Stage;
  status?: StatusField;
  /** The field that is null until a record is published. */
  publishedAt?: string;
  updatedAt?: string;
  publish?: Action;
  unpublish?: Action;
}

export function publishingOf(model: Model, resource: Resource): Publishing | undefined {
  const named = (pattern: RegExp): string | undefined =>
    resource.fields.find(({ name }) => pattern.test(folded(name)))?.name;
  const publishing = {
    stage: resource.stage,
    status: statusFieldOf(model, resource),
    publishedAt: named(/^publishedat$/),
    updatedAt: named(/^updatedat$/),
    publish: actionNamed('publish', model, resource),
    unpublish: actionNamed('unpublish', model, resource),
  };
  const { stage, status, publish, publishedAt } = publishing;
  return stage || status || (publish && publishedAt) ? publishing : undefined;
}

/** The fields that a record's state is told from. */
export function publishingColumns({ status, publishedAt, updatedAt }: Publishing): string[] {
  return [status?.name, publishedAt, updatedAt].filter((name) => name !== undefined);
}

function statusFieldOf({ types }: Model, resource: Resource): StatusField | undefined {
  const found = (resource.update?.fields ?? []).flatMap(({ name, type, hidden }): StatusField | [] => {
    if (hidden || !findField(resource, name)) return [];
    if (type.kind === 'boolean' && FLAG_NAME.test(folded(name)))
      return { name, draft: false, live: true, isGuess: false };
    if (!STATUS_NAME.test(folded(name))) return [];
    if (type.kind === 'text') return { name, draft: 'draft', live: 'published', isGuess: true };
    const values = type.kind === 'enum' ? (own(types.enums, type.name) ?? []).map((value) => value.name) : [];
    const [draft, live] = [/^draft$/i, LIVE_VALUE].map((pattern) =>
      values.find((value) => pattern.test(value)),
    );
    return draft && live ? { name, draft, live, isGuess: false } : [];
  });
  const { stage, update } = resource;
  // Beside two versions, a status is the application's own unless the write goes by it.
  return stage
    ? found.find(({ name }) => name === update?.draft?.statusField)
    : found.toSorted((a, b) => Number(a.isGuess) - Number(b.isGuess))[0];
}

/** `publishPost` or `postPublish`, which needs nothing but the record's key. */
function actionNamed(verb: string, { actions }: Model, { id, typeName }: Resource): Action | undefined {
  const noun = nounOfName(typeName);
  return actions.find((action) => {
    const target = action.targets.find(({ collection }) => collection === id);
    const isGiven = ({ name }: InputField): boolean => target?.key.some(({ at }) => at[0] === name) ?? false;
    const isNamedSo = target && [verb + noun, noun + verb].includes(nounOfName(action.call.path.join('_')));
    return isNamedSo && action.arguments.filter(isRequired).every(isGiven);
  });
}
