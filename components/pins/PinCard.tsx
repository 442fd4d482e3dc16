import { CloudOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSettings } from '@/components/state/Snapshot';
import { useNow } from '@/components/state/useNow';
import type { ShownPin } from '@/lib/extension/storage/snapshot';
import { optionsUrl } from '@/lib/features/navigation/routes';
import { routeOf } from '@/lib/features/pins/pin';
import { describeAge } from '@/lib/values/describeAge';
import { PinBody } from './PinBody';
import styles from './Pins.module.css';

/** `tools` stand in place of the age. */
export function PinCard({ shown, tools }: { shown: ShownPin; tools?: ReactNode }): ReactElement {
  const { pin, host, reading } = shown;
  const { hidesValues } = useSettings();
  const now = useNow();
  const last = reading?.last;
  // A caveat counts rows, and a server's message can quote them.
  const [caveat, problem] = hidesValues ? [] : [last?.value.caveat, reading?.problem];
  return (
    <article className={styles.card}>
      <header>
        <h2>
          <a href={optionsUrl(routeOf(pin))} title={pin.title}>
            {pin.title}
          </a>
        </h2>
        {reading?.problem && (
          <span
            className={styles.mark}
            role="img"
            aria-label="Not refreshed"
            title={`Not refreshed. ${problem ?? ''}`}
          >
            <CloudOff size={13} aria-hidden />
          </span>
        )}
        {tools ?? (last && <small>{describeAge(last.at, now)}</small>)}
      </header>
      <div className={styles.body}>
        {hidesValues ? <p className={styles.quiet}>Hidden</p> : <PinBody {...shown} />}
      </div>
      <footer>
        <small data-colour={host.colour}>{host.name}</small>
        {caveat && <small>{caveat}</small>}
      </footer>
    </article>
  );
}
