import type { Outline } from '@/lib/features/stored/specs/workspace';

export interface OutlineSection<T> {
  /** Undefined for what stands before the first heading. */
  heading: string | undefined;
  items: T[];
}

/** An outline of just these names. One that is new goes before the first heading, so it lands in nobody's group. */
export function completed(outline: Outline, names: string[]): Outline {
  const kept = outline.filter((entry) => 'heading' in entry || names.includes(entry.name));
  const added = names.filter((name) => !kept.some((entry) => 'name' in entry && entry.name === name));
  const firstHeading = kept.findIndex((entry) => 'heading' in entry);
  return kept.toSpliced(
    firstHeading === -1 ? kept.length : firstHeading,
    0,
    ...added.map((name) => ({ name })),
  );
}

/** Things in an outline's order, under its headings. A heading with nothing under it is left out. */
export function sectionsOf<T>(
  items: T[],
  nameOf: (item: T) => string,
  outline: Outline = [],
): OutlineSection<T>[] {
  const byName = new Map(items.map((item) => [nameOf(item), item]));
  const sections: OutlineSection<T>[] = [{ heading: undefined, items: [] }];
  for (const entry of completed(outline, [...byName.keys()])) {
    if ('heading' in entry) sections.push({ heading: entry.heading, items: [] });
    else sections.at(-1)?.items.push(byName.get(entry.name) as T);
  }
  return sections.filter((section) => section.items.length > 0);
}

export function hiddenNames(outline: Outline = []): string[] {
  return outline.flatMap((entry) => ('name' in entry && entry.hidden ? entry.name : []));
}
