import { type ReactElement, use } from 'react';
import type { Neighbour } from '@/lib/features/schema/references';
import { grouped } from '@/lib/values/counted';
import { hrefOf, SchemaHost } from './links';
import styles from './TypeDiagram.module.css';

const MAX_ROWS = 7;

interface Props {
  name: string;
  users: Neighbour[];
  used: Neighbour[];
}

/** A type between those that lead to it and those that it leads to. */
export function TypeDiagram({ name, users, used }: Props): ReactElement {
  return (
    <figure className={styles.diagram} aria-label={`${name} and its neighbours`}>
      {users.length > 0 && (
        <div className={styles.side}>
          <Nodes label={`Types that lead to ${name}`} neighbours={users} />
          <Wires count={users.length} direction="in" />
        </div>
      )}
      <strong title={name}>{name}</strong>
      {used.length > 0 && (
        <div className={styles.side}>
          <Wires count={used.length} direction="out" />
          <Nodes label={`Types that ${name} leads to`} neighbours={used} />
        </div>
      )}
    </figure>
  );
}

function Nodes({ label, neighbours }: { label: string; neighbours: Neighbour[] }): ReactElement {
  const hostId = use(SchemaHost);
  const shown = neighbours.length > MAX_ROWS ? neighbours.slice(0, MAX_ROWS - 1) : neighbours;
  return (
    <ul aria-label={label}>
      {shown.map(({ name, via }) => (
        <li key={name}>
          <a href={hrefOf(hostId, name)} title={`${name}: ${via.join(', ')}`}>
            <span>{name}</span> <small>{via.join(', ')}</small>
          </a>
        </li>
      ))}
      {shown !== neighbours && <li>{grouped(neighbours.length - shown.length)} more, listed below</li>}
    </ul>
  );
}

/** Drawn one unit to a row, and stretched to fit the nodes beside it. */
function Wires({ count, direction }: { count: number; direction: 'in' | 'out' }): ReactElement {
  const rows = Math.min(count, MAX_ROWS);
  const curves = Array.from({ length: rows }, (_, row) => {
    const [from, to] = direction === 'in' ? [row + 0.5, rows / 2] : [rows / 2, row + 0.5];
    return `M0 ${from}C.5 ${from} .5 ${to} 1 ${to}`;
  });
  return (
    <span className={styles.wires}>
      <svg viewBox={`0 0 1 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={curves.join('')} />
      </svg>
    </span>
  );
}
