import { keyText, plainTextOf, type Row } from '@/lib/operations/rows';
import { compare } from '@/lib/values/arithmetic';
import { counted } from '@/lib/values/counted';
import { own } from '@/lib/values/json';
import { formatDay, impossibilityOf, readMoment } from '@/lib/values/moment';
import { isReference } from '@/lib/values/reference';
import { measured, shown } from './measure';
import type { Point, Shape } from './pin';

const MAX_POINTS = { bar: 12, line: 36 };

type Chart = Extract<Shape, { grouping: unknown }>;

interface Series {
  points: Point[];
  /** What the points leave out. */
  caveats: string[];
}

export function seriesOf(rows: Row[], chart: Chart): Series {
  return chart.grouping.byMonth ? byMonth(rows, chart) : byValue(rows, chart);
}

/** Bars stand largest first, and a line runs in the order of its groups. */
function byValue(rows: Row[], { kind, measure, grouping: { field } }: Chart): Series {
  const groups = groupsOf(rows, (row) => {
    const value = own(row, field);
    // Two records can have the same label.
    return isReference(value) ? keyText(value.key) : plainTextOf(value);
  });
  const all = [...groups.values()]
    .map((members) => ({ label: shown(own(members[0], field)), digits: measured(members, measure) }))
    .sort((a, b) => (kind === 'bar' && compare(b.digits, a.digits)) || compare(a.label, b.label));
  const points = kind === 'bar' ? all.slice(0, MAX_POINTS.bar) : all.slice(-MAX_POINTS.line);
  const share = `${kind === 'bar' ? 'Largest' : 'Last'} ${points.length} of ${counted(all.length, 'group')}`;
  return { points, caveats: points.length < all.length ? [share] : [] };
}

/** The latest months, empty ones too. A row is in the month that its date is written in, whatever its zone. */
function byMonth(rows: Row[], { kind, measure, grouping: { field } }: Chart): Series {
  const groups = groupsOf(rows, (row) => monthIn(row, field));
  const months = [...groups.keys()].filter((month) => month !== null);
  const last = Math.max(...months);
  const span = months.length > 0 ? last - Math.min(...months) + 1 : 0;
  const length = Math.min(span, MAX_POINTS[kind]);
  const points = Array.from({ length }, (_, index) => last - length + 1 + index).map((month) => ({
    label: nameOf(month),
    digits: measured(groups.get(month) ?? [], measure),
  }));
  const undated = groups.get(null);
  const caveats = [
    length < span && `Last ${length} of ${counted(span, 'month')}`,
    undated && `Without ${counted(undated.length, 'undated row')}`,
  ];
  return { points, caveats: caveats.filter((caveat) => typeof caveat === 'string') };
}

/** Counted from January of the year 0. */
export function monthIn(row: Row | undefined, field: string): number | null {
  const moment = readMoment(plainTextOf(own(row, field)) ?? '');
  if (!moment?.day || impossibilityOf(moment)) return null;
  return Number(moment.day.slice(0, 4)) * 12 + Number(moment.day.slice(5, 7)) - 1;
}

function nameOf(month: number): string {
  return formatDay(`${Math.floor(month / 12)}-${(month % 12) + 1}-1`).replace('1 ', '');
}

function groupsOf<Key>(rows: Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const members = groups.get(keyOf(row)) ?? [];
    members.push(row);
    groups.set(keyOf(row), members);
  }
  return groups;
}
