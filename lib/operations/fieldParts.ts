import { isTypeCondition, parseHead } from '@/lib/model/places';
import type { Field, PagedList, Path, Selection } from '@/lib/model/types';

/** A value inside a field, which a read can do without. */
export interface Part {
  id: string;
  /** From the row, as an error's path spells it, less the indexes of items. */
  steps: Path;
}

/** Each value inside an embedded object, or what a reference shows beyond its label. */
export function partsOf({ path, paged, selection = [], reference, derived }: Field): Part[] {
  if (derived) return [];
  if (!reference) return partsIn(selection, '', [...path, ...stepsToRows(paged)]);
  return (reference.extra?.sources ?? []).map((source) => ({
    id: source.name,
    steps: [...path, ...source.path],
  }));
}

/** The field with no other parts than these. */
export function withOnlyParts(field: Field, parts: Part[]): Field {
  const { reference, selection } = field;
  const ids = new Set(parts.map(({ id }) => id));
  if (reference?.extra) {
    const sources = reference.extra.sources.filter(({ name }) => ids.has(name));
    return { ...field, reference: { ...reference, extra: { ...reference.extra, sources } } };
  }
  if (!selection) return field;
  const kept = entriesWith(selection, '', ids);
  return { ...field, selection: kept.length > 0 ? kept : ['__typename'] };
}

/** What an error at `steps` costs a field: nothing, some of its parts, or all of it. */
export function lossOf(field: Field, steps: Path): Part[] | 'all' {
  const { path, reference } = field;
  if (startsWith(path, steps)) return 'all';
  if (!startsWith(steps, path)) return [];
  const parts = partsOf(field);
  const hit = parts.filter((part) => startsWith(part.steps, steps));
  if (!reference) return hit.length > 0 && hit.length < parts.length ? hit : 'all';
  // Other columns read the same record, so an error inside it may be theirs alone.
  const needed = [
    ...reference.key,
    ...(reference.variant ?? []),
    ...(reference.label ? [reference.label] : []),
  ];
  return needed.some((source) => startsWith([...path, ...source.path], steps)) ? 'all' : hit;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => step === path[index]);
}

function partsIn(selection: Selection, id: string, steps: Path): Part[] {
  return selection.flatMap((entry) => {
    const [head, inner = [], paged] = typeof entry === 'string' ? [entry] : entry;
    if (head === '__typename') return [];
    const own = isTypeCondition(head) ? [] : [parseHead(head).alias, ...stepsToRows(paged)];
    const part = { id: `${id}/${head}`, steps: [...steps, ...own] };
    const inside = partsIn(inner, part.id, part.steps);
    return inside.length > 0 ? inside : part;
  });
}

function entriesWith(selection: Selection, id: string, ids: Set<string>): Selection {
  return selection.flatMap((entry): Selection => {
    const [head, inner = [], paged] = typeof entry === 'string' ? [entry] : entry;
    if (head === '__typename' || ids.has(`${id}/${head}`)) return [entry];
    const kept = entriesWith(inner, `${id}/${head}`, ids);
    return kept.some((other) => other !== '__typename') ? [[head, kept, paged]] : [];
  });
}

function stepsToRows(paged: PagedList | undefined): Path {
  return paged ? [...paged.itemsAt, ...paged.rowAt].filter((step) => !isTypeCondition(step)) : [];
}
