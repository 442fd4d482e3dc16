import clsx from 'clsx';
import { Check, Eye, EyeOff, Move, Pencil, RotateCw } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useState } from 'react';
import { useSnapshot } from '@/components/state/Snapshot';
import { Button, ButtonLink } from '@/components/ui/Button';
import { onDemand } from '@/components/ui/onDemand';
import { call } from '@/lib/extension/messaging/call';
import type { ShownPin } from '@/lib/extension/storage/snapshot';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { messageOf } from '@/lib/values/failure';
import { PinCard } from './PinCard';
import styles from './Pins.module.css';
import { useRefreshedPins } from './useRefreshedPins';

const ArrangedPins = onDemand(() => import('./ArrangedPins'));

const QUIET = { variant: 'quiet', size: 'small' } as const;

/** The pins, painted from their stored values and refreshed behind that. */
export function PinBoard(): ReactNode {
  const snapshot = useSnapshot();
  const [isArranging, setIsArranging] = useState(false);
  const [isRefreshing, setIsRefreshing] = useState(false);
  const [problem, setProblem] = useState<string>();
  useRefreshedPins(snapshot?.pins);
  if (!snapshot) return <div className={clsx(styles.board, styles.room)} />;

  const { pins, settings } = snapshot;
  if (pins.length === 0) return null;
  const report = (error: unknown): void => setProblem(`Not saved. ${messageOf(error)}`);
  const hide = (hidesValues: boolean): Promise<void> =>
    call('settings.change', { hidesValues }).catch(report);
  function refresh(): void {
    if (isRefreshing) return;
    setIsRefreshing(true);
    call('pins.refresh', { isAsked: true })
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => setIsRefreshing(false));
  }
  const still = <StillPins pins={pins} />;
  return (
    <section className={styles.board} aria-label="Pins">
      <header>
        {problem && <p role="alert">{problem}</p>}
        <Button
          {...QUIET}
          icon={settings.hidesValues ? Eye : EyeOff}
          onClick={() => hide(!settings.hidesValues)}
        >
          {settings.hidesValues ? 'Show values' : 'Hide values'}
        </Button>
        <Button {...QUIET} icon={RotateCw} aria-busy={isRefreshing} onClick={refresh}>
          Refresh
        </Button>
        {pins.length > 1 && (
          <Button {...QUIET} icon={isArranging ? Check : Move} onClick={() => setIsArranging(!isArranging)}>
            {isArranging ? 'Done' : 'Arrange'}
          </Button>
        )}
        <ButtonLink {...QUIET} icon={Pencil} href={optionsUrl(routes.settings('Pins'))}>
          Edit pins
        </ButtonLink>
      </header>
      {isArranging ? <ArrangedPins pins={pins} onFail={report} fallback={still} /> : still}
    </section>
  );
}

function StillPins({ pins }: { pins: ShownPin[] }): ReactElement {
  return (
    <ul className={styles.grid}>
      {pins.map((shown) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the title's link
        <li key={shown.pin.id} onClick={followTitle}>
          <PinCard shown={shown} />
        </li>
      ))}
    </ul>
  );
}

/** A link stretched over the card would cover its tooltips, and keep its numbers from being selected. */
function followTitle({ target, currentTarget }: MouseEvent): void {
  if ((target as Element).closest('a, button') || getSelection()?.isCollapsed === false) return;
  currentTarget.querySelector('a')?.click();
}
