import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ListLink } from '@/components/ui/ListLink';
import { type Page, pageAt } from '@/lib/features/navigation/pages';
import { routeTo } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';
import { PAGE_ROUTES } from './pageRoutes';

/** The sidebar's links to those of `pages` that have one. */
export function PageLinks({ pages, host }: { pages: Page[]; host?: Host }): ReactNode {
  const [path] = useLocation();
  const current = pageAt(path);
  return pages
    .filter(({ link }) => link)
    .map(({ id, link }) => {
      const { icon: Icon, Badge } = PAGE_ROUTES[id];
      return (
        <ListLink key={id} href={`#${routeTo(id, { host: host?.id })}`} isCurrent={id === current?.id}>
          <Icon size={14} aria-hidden />
          <span>{link}</span>
          {Badge && <Badge host={host} />}
        </ListLink>
      );
    });
}
