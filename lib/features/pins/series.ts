import type { Group } from '@/lib/features/figures/figures';
import { shown } from '@/lib/features/figures/labels';
import { nameOfMonth } from '@/lib/features/figures/months';
import { compare } from '@/lib/values/arithmetic';
import { counted } from '@/lib/values/counted';
import type { Measure, Point, Shape } from './pin';

const MAX_POINTS = { bar: 12, line: 36 };

type Chart = Extract<Shape, { grouping: unknown }>;

interface Series {
  points: Point[];
  /** What the points leave out. */
  caveats: string[];
}

export function measured(group: Group | undefined, { kind }: Measure): string {
  return String((kind === 'count' ? group?.count : group?.sum) ?? 0);
}

export function seriesOf(groups: Group[], chart: Chart): Series {
  return chart.grouping.byMonth ? byMonth(groups, chart) : byValue(groups, chart);
}

/** Bars stand largest first, and a line runs in the order of its groups. */
function byValue(groups: Group[], { kind, measure }: Chart): Series {
  const all = groups
    .map((group) => ({ label: shown(group.value), digits: measured(group, measure) }))
    .sort((a, b) => (kind === 'bar' && compare(b.digits, a.digits)) || compare(a.label, b.label));
  const points = kind === 'bar' ? all.slice(0, MAX_POINTS.bar) : all.slice(-MAX_POINTS.line);
  const share = `${kind === 'bar' ? 'Largest' : 'Last'} ${points.length} of ${counted(all.length, 'group')}`;
  return { points, caveats: points.length < all.length ? [share] : [] };
}

/** The latest months, empty ones too. */
function byMonth(groups: Group[], { kind, measure }: Chart): Series {
  const byValue = new Map(groups.map((group) => [group.value, group]));
  const months = [...byValue.keys()].filter((month) => typeof month === 'number');
  const last = Math.max(...months);
  const span = months.length > 0 ? last - Math.min(...months) + 1 : 0;
  const length = Math.min(span, MAX_POINTS[kind]);
  const points = Array.from({ length }, (_, index) => last - length + 1 + index).map((month) => ({
    label: nameOfMonth(month),
    digits: measured(byValue.get(month), measure),
  }));
  const undated = byValue.get(null);
  const caveats = [
    length < span && `Last ${length} of ${counted(span, 'month')}`,
    undated && `Without ${counted(undated.count, 'undated row')}`,
  ];
  return { points, caveats: caveats.filter((caveat) => typeof caveat === 'string') };
}
