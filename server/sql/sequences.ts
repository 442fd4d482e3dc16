import { type SQL, sql } from 'drizzle-orm';
import type { Column, Table } from '../catalog/model';
import { tableAt } from './tables';

/** Drawing numbers cannot collide with another session's draws, as setting a sequence to a near number could. */
const DRAWN_STEPS = 1000;
/** For a role that may draw from a sequence, but not set it. */
const MAX_DRAWN_STEPS = 1_000_000;

/**
 * Moves a column's sequence past the values that were just written to it, and never back. Gives the sequence's name
 * if it may be behind and the role cannot move it. One that the role cannot read is judged by the table's other rows.
 */
export function followValues(table: Table, column: Column, least: bigint, greatest: bigint): SQL {
  const ref = tableAt(table);
  const value = ref.comparable(column);
  const may = (privileges: string): SQL => sql.raw(`has_sequence_privilege(seqrelid, '${privileges}')`);
  return sql`
    with wanted as materialized (
      select seqrelid, seqincrement as step, case when seqincrement > 0
        then least(${String(greatest)}::numeric, seqmax) else greatest(${String(least)}::numeric, seqmin) end as target
      from pg_sequence where seqrelid = ${column.sequenceId}),
    behind as materialized (
      select * from wanted where case when ${may('usage, select')}
        then ((target - pg_sequence_last_value(seqrelid)) * step <= 0) is not true
        when step > 0 then not exists(select from ${aliased(table)} where ${value} > target::bigint)
        else not exists(select from ${aliased(table)} where ${value} < target::bigint) end),
    drawn as materialized (
      select *, case when ${may('usage, update')} then nextval(seqrelid) end as first from behind),
    gap as materialized (select *, floor((target - first) / step)::bigint as steps from drawn)
    select seqrelid::regclass from gap where case
      when steps <= 0 then false
      when steps > ${sql.raw(String(DRAWN_STEPS))} and ${may('update')}
        then setval(seqrelid, (first + steps::numeric * step)::bigint) is null
      when steps <= ${sql.raw(String(MAX_DRAWN_STEPS))}
        then (select count(number) from (select nextval(seqrelid) as number from generate_series(1, steps)) skipped) = 0
      else true end`;
}

function aliased({ schema, name }: Table): SQL {
  return sql`${sql.identifier(schema)}.${sql.identifier(name)} t0`;
}
