import { render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { PageLinks } from '@/components/app/PageLinks';
import { Pages } from '@/components/app/Pages';
import { PAGE_ROUTES } from '@/components/app/pageRoutes';
import { allPages, pagesNeeding } from '@/lib/features/navigation/pages';
import { routes } from '@/lib/features/navigation/routes';

vi.mock('@/components/hosts/WithModel', () => ({
  WithModel: ({ children }) => <div data-testid="model">{children}</div>,
}));
vi.mock('@/components/app/OnHost', () => ({ OnHost: ({ host, children }) => children(host) }));
vi.mock('@/components/schema/ChangeCount', () => ({ ChangeCount: () => null }));

const HOST = { id: 'shop' };
const PAGE_FILES = Object.keys(import.meta.glob('/components/*/*Page.tsx'));

const at = (path, children) => render(<Router hook={memoryLocation({ path }).hook}>{children}</Router>);

it.each(allPages())('has a route.tsx for $id, and a component that the build can find by name', ({ id }) => {
  expect(PAGE_ROUTES[id], `Add a route.tsx for ${id} to its folder of components.`).toBeDefined();
  expect(
    PAGE_FILES.filter((file) => file.toLowerCase().endsWith(`/${id.toLowerCase()}page.tsx`)),
  ).toHaveLength(1);
});

it.each(allPages())('shows $id at its route, with what it needs', ({ id, needs, hasItems }) => {
  vi.spyOn(PAGE_ROUTES[id], 'render').mockImplementation(({ host, item }) => `${host.id}: ${item}`);
  at(hasItems ? `/${id}/one` : `/${id}`, <Pages list={{ hosts: [HOST] }} host={HOST} />);
  expect(screen.getByText(`shop: ${hasItems ? 'one' : undefined}`)).toBeDefined();
  expect(screen.queryByTestId('model') !== null).toBe(needs === 'model');
});

it('links to a host’s pages, and marks the open one', () => {
  at('/schema/Post', <PageLinks pages={pagesNeeding('host', 'model')} host={HOST} />);
  expect(screen.getByRole('link', { name: 'Query' }).getAttribute('href')).toBe('#/query?host=shop');
  expect(screen.getByRole('link', { current: 'page' }).textContent).toBe('Schema');
});

it('keeps the routes that links and bookmarks hold', () => {
  expect([
    routes.data('shop', 'posts', { q: 'a' }),
    routes.query('shop', 'saved'),
    routes.schema('shop'),
    routes.changes('shop'),
    routes.newHost('x'),
    routes.settings('Pins'),
  ]).toEqual([
    '/data/posts?host=shop&q=a',
    '/query?host=shop&saved=saved',
    '/schema?host=shop',
    '/changes?host=shop',
    '/hosts/new?endpoint=x',
    '/settings?section=Pins',
  ]);
});
