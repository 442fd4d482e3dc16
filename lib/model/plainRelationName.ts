import { wordsOf } from '@/lib/values/words';

/** What `tags`, `tags_connection` (Strapi) and `tagsList` (PostGraphile) have in common. */
export function plainRelationName(name: string): string {
  return wordsOf(name)
    .join(' ')
    .replace(/ (connection|list|paginated)$/, '');
}
