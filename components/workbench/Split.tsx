import { type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode, useState } from 'react';
import styles from './Split.module.css';

const RANGE = { min: 15, max: 85 };
const STEPS: Record<string, number> = { ArrowLeft: -5, ArrowUp: -5, ArrowRight: 5, ArrowDown: 5 };

interface Props {
  label: string;
  /** `across` turns to `down` where there is no room. */
  direction: 'across' | 'down';
  /** The first pane's share, in per cent. */
  initial: number;
  children: [ReactNode, ReactNode];
}

/** Two panes and the line between them, which moves by pointer or arrow keys. */
export function Split({ label, direction, initial, children: [first, second] }: Props): ReactElement {
  const [share, setShare] = useState(initial);
  const resize = (to: number): void => setShare(Math.min(RANGE.max, Math.max(RANGE.min, to)));

  function drag({ currentTarget: line, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void {
    const box = line.parentElement?.getBoundingClientRect();
    if (!box || !line.hasPointerCapture(pointerId)) return;
    const isUpright = line.offsetHeight > line.offsetWidth;
    resize(100 * (isUpright ? (clientX - box.left) / box.width : (clientY - box.top) / box.height));
  }

  function step(event: KeyboardEvent): void {
    const change = STEPS[event.key];
    if (!change) return;
    event.preventDefault();
    resize(share + change);
  }

  return (
    <div className={styles.split} data-direction={direction}>
      <div style={{ flexGrow: share }}>{first}</div>
      <hr
        tabIndex={0}
        aria-label={label}
        aria-orientation={direction === 'across' ? 'vertical' : 'horizontal'}
        aria-valuenow={Math.round(share)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onKeyDown={step}
      />
      <div style={{ flexGrow: 100 - share }}>{second}</div>
    </div>
  );
}
