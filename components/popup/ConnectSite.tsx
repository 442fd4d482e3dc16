import { useQuery } from '@tanstack/react-query';
import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { ButtonLink } from '@/components/ui/Button';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';

/** Offers to connect the site in the current tab, unless it is a host already. Nothing is sent to it yet. */
export function ConnectSite({ hosts }: { hosts: Host[] }): ReactNode {
  const { data: site } = useQuery({ queryKey: ['site'], queryFn: currentSite });
  if (!site || hosts.some(({ endpoint }) => new URL(endpoint).origin === site.origin)) return null;
  const look = hosts.length > 0 ? ({ variant: 'quiet', size: 'small' } as const) : {};
  return (
    <ButtonLink {...look} icon={Plug} href={optionsUrl(routes.newHost(site.origin))}>
      <span>Connect {site.host}</span>
    </ButtonLink>
  );
}

/** Opening the popup grants `activeTab`, which is what shows the tab's address. */
async function currentSite(): Promise<URL | null> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab?.url && /^https?:/.test(tab.url) ? new URL(tab.url) : null;
}
