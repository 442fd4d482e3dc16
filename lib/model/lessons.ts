import type { Correction, Lesson } from './corrections';
import type { Model, Resource, Write } from './types';

/** A correction with what a write has just taught added to it. */
export function withLesson(correction: Correction, lesson: Lesson): Correction {
  const resends = [...new Set([...(correction.resends ?? []), ...(lesson.resends ?? [])])];
  return { ...correction, ...lesson, ...(resends.length > 0 && { resends }) };
}

/** A resource whose writes allow for what the server has been seen to do. */
export function taught<R extends Resource & { delete?: Write }>(resource: R, lesson: Lesson = {}): R {
  const { replaces, resends = [], deleteIgnoresVariant } = lesson;
  const update = resource.update && {
    ...resource.update,
    replaces: replaces ?? resource.update.replaces,
    fields: resource.update.fields.map((field) =>
      resends.includes(field.name) ? { ...field, isResent: true } : field,
    ),
  };
  const remove = deleteIgnoresVariant && resource.delete && { ...resource.delete, ignoresVariant: true };
  return { ...resource, update, ...(remove && { delete: remove }) };
}

/** The same for one resource of a model, until the model is inferred again with the stored correction. */
export function taughtModel(model: Model, resourceId: string, lesson: Lesson | undefined): Model {
  const teach = <R extends Resource>(resource: R): R =>
    resource.id === resourceId ? taught(resource, lesson) : resource;
  return { ...model, collections: model.collections.map(teach), singletons: model.singletons.map(teach) };
}
