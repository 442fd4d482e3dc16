import { ArrowDown, ArrowUp, TriangleAlert } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import { alignOf } from '@/components/fields/ValueCell';
import { SortableHandle, useSortableItem } from '@/components/ui/SortableItem';
import type { Field } from '@/lib/model/types';
import type { Sort } from '@/lib/operations/view';
import { humanise } from '@/lib/values/humanise';
import { moveAmongHeadings } from './headingKeys';
import styles from './Table.module.css';

const WIDTH = { min: 60, max: 900, step: 20 };

interface Props {
  field: Field;
  /** It is the one that Tab stops at. */
  isTabStop: boolean;
  onFocus: () => void;
  width: number;
  place: CSSProperties | undefined;
  direction: Sort['direction'] | undefined;
  /** Why the server would not give this column. */
  failure: string | undefined;
  onSort: (isAdded: boolean) => void;
  onResize: (width: number, isFinal: boolean) => void;
}

export function HeaderCell({
  field,
  isTabStop,
  onFocus,
  width,
  place,
  direction,
  failure,
  onSort,
  onResize,
}: Props): ReactElement {
  const { ref, style, isDragging, handle } = useSortableItem(field.name);
  const label = humanise(field.name);
  const Arrow = direction === 'descending' ? ArrowDown : ArrowUp;
  return (
    <th
      ref={ref}
      style={{ ...place, ...style }}
      scope="col"
      aria-sort={direction}
      data-align={alignOf(field.type)}
      data-dragging={isDragging || undefined}
      onFocus={onFocus}
      onKeyDown={moveAmongHeadings}
    >
      <button
        type="button"
        className={styles.sort}
        title={field.description}
        tabIndex={isTabStop ? 0 : -1}
        onClick={(event) => onSort(event.shiftKey)}
      >
        <span>{label}</span>
        {direction && <Arrow size={13} aria-hidden />}
      </button>
      {failure && (
        <TriangleAlert
          size={13}
          className={styles.failed}
          role="img"
          aria-label={`Could not be read: ${failure}`}
        >
          <title>{failure}</title>
        </TriangleAlert>
      )}
      <SortableHandle label={label} className={styles.grip} {...handle} tabIndex={-1} />
      <Resizer label={label} width={width} onResize={onResize} />
    </th>
  );
}

function Resizer({
  label,
  width,
  onResize,
}: Pick<Props, 'width' | 'onResize'> & { label: string }): ReactElement {
  const leftEdge = useRef(0);
  const resize = (to: number, isFinal: boolean): void =>
    onResize(Math.round(Math.max(WIDTH.min, Math.min(to, WIDTH.max))), isFinal);

  function grab(event: PointerEvent): void {
    leftEdge.current = event.clientX - width;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      resize(event.clientX - leftEdge.current, event.type === 'pointerup');
  }

  function nudge({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft' || key === 'ArrowRight')
      resize(width + (key === 'ArrowLeft' ? -WIDTH.step : WIDTH.step), true);
  }

  return (
    <hr
      className={styles.resizer}
      tabIndex={-1}
      aria-label={`Width of ${label}`}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={WIDTH.min}
      aria-valuemax={WIDTH.max}
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={drag}
      onKeyDown={nudge}
    />
  );
}
