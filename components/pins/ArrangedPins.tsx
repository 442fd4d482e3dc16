import { arrayMove } from '@dnd-kit/sortable';
import { type ReactElement, useState } from 'react';
import { SortableArea } from '@/components/ui/SortableArea';
import { SortableHandle, useSortableItem } from '@/components/ui/SortableItem';
import { call } from '@/lib/extension/messaging/call';
import type { ShownPin } from '@/lib/extension/storage/snapshot';
import { PinCard } from './PinCard';
import styles from './Pins.module.css';

interface Props {
  pins: ShownPin[];
  onFail: (error: unknown) => void;
}

/** The same cards in the same places, with handles. */
export default function ArrangedPins({ pins, onFail }: Props): ReactElement {
  // A drop shows at once, and until the snapshot has it.
  const [dropped, setDropped] = useState<{ over: ShownPin[]; order: ShownPin[] }>();
  const order = dropped?.over === pins ? dropped.order : pins;

  function move(from: number, to: number): void {
    const moved = arrayMove(order, from, to);
    setDropped({ over: pins, order: moved });
    call('pins.reorder', { ids: moved.map(({ pin }) => pin.id) }).catch(onFail);
  }

  const titles = new Map(order.map(({ pin }) => [pin.id, pin.title]));
  return (
    <SortableArea
      ids={[...titles.keys()]}
      direction="wrapping"
      labelOf={(id) => titles.get(id) ?? id}
      onMove={move}
    >
      <ul className={styles.grid}>
        {order.map((shown) => (
          <MovablePin key={shown.pin.id} shown={shown} />
        ))}
      </ul>
    </SortableArea>
  );
}

function MovablePin({ shown }: { shown: ShownPin }): ReactElement {
  const { ref, style, isDragging, handle } = useSortableItem(shown.pin.id);
  return (
    <li ref={ref} style={style} data-lifted={isDragging}>
      <PinCard shown={shown} tools={<SortableHandle label={shown.pin.title} {...handle} />} />
    </li>
  );
}
