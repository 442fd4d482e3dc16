import type { PageRoute } from '@/components/state/pageRoute';
import type { PageId } from '@/lib/features/navigation/pages';

/** Each page's folder has a `route.tsx`. A test checks that none is missing. */
export const PAGE_ROUTES = Object.fromEntries(
  Object.values(import.meta.glob<PageRoute>('../*/route.tsx', { eager: true, import: 'route' })).map(
    (route) => [route.id, route],
  ),
) as Record<PageId, PageRoute>;
