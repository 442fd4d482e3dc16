import type { ReactElement } from 'react';
import { HostStatus } from '@/components/hosts/HostStatus';
import { Brand } from '@/components/icons/Brand';
import { PinBoard } from '@/components/pins/PinBoard';
import { useSettings, useSnapshot } from '@/components/state/Snapshot';
import { ButtonLink } from '@/components/ui/Button';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { type LandingSection, OWN_HEADLINE } from '@/lib/features/settings/settings';
import { Features } from './Features';
import styles from './Landing.module.css';
import { Footer, Organisations } from './Logos';

/** With no snapshot yet, as when prerendered, it keeps room for whatever depends on one. */
export function Landing(): ReactElement {
  const snapshot = useSnapshot();
  const { headline, folded } = useSettings();
  const shows = (section: LandingSection): boolean => !folded.includes(section);
  const host = snapshot?.host;
  return (
    <div className={styles.page} data-pending={!snapshot}>
      <header className={styles.header}>
        <Brand />
        {host && (
          <ButtonLink href={optionsUrl(routes.host(host.id))}>
            <HostStatus host={host} state={host.state} />
          </ButtonLink>
        )}
        <ButtonLink href={optionsUrl(routes.hosts())}>Options</ButtonLink>
      </header>

      <main className={styles.main}>
        <section className={styles.hero}>
          {shows('headline') ? (
            <Headline text={headline.trim()} />
          ) : (
            <h1 className="visually-hidden">New tab</h1>
          )}
          <div className={styles.ways}>{snapshot && <WaysIn hostId={host?.id} />}</div>
        </section>
        <PinBoard />
        {shows('technologies') && <Features />}
        {shows('organisations') && <Organisations />}
      </main>
      {shows('footer') && <Footer />}
    </div>
  );
}

function Headline({ text }: { text: string }): ReactElement {
  const lines = (text || OWN_HEADLINE).split('\n');
  return (
    <>
      <h1>
        {lines.slice(0, -1).join(' ')} <span>{lines.at(-1)}</span>
      </h1>
      {!text && <p>Give it a host. Browse, edit and query your data with nothing to deploy.</p>}
    </>
  );
}

function WaysIn({ hostId }: { hostId: string | undefined }): ReactElement {
  const connect = (
    <ButtonLink size="large" variant={hostId ? 'quiet' : 'primary'} href={optionsUrl(routes.newHost())}>
      Connect a host
    </ButtonLink>
  );
  if (!hostId) return connect;
  return (
    <>
      <ButtonLink size="large" variant="primary" href={optionsUrl(routes.data(hostId))}>
        Browse data
      </ButtonLink>
      <ButtonLink size="large" href={optionsUrl(routes.query(hostId))}>
        Write a query
      </ButtonLink>
      {connect}
    </>
  );
}
