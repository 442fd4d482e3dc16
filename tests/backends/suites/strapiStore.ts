import type { DatabaseDump } from '../../support/databaseDump';
import { foldTables, type Store } from './store';

const OWN_TABLES = /^(articles|tags|authors|components_)/;
const BOOKKEEPING = /^(id|document_id|created_at|updated_at|published_at|(created|updated)_by_id)$/;

/**
 * Strapi's tables as documents: `articles/ID/en` is a draft, and `articles/ID/en/live` what is published. Components
 * that belong to nothing are left out, as no API reaches them.
 */
export function foldStrapi(dump: DatabaseDump): Store {
  const byRank = (column) => (a, b) => Number(a[column]) - Number(b[column]);
  const rowOf = (table, id) => dump[table].find((row) => row.id === id);

  function documentOf(table, row) {
    const document = Object.fromEntries(Object.entries(row).filter(([name]) => !BOOKKEEPING.test(name)));
    for (const link of (dump[`${table}_cmps`] ?? []).toSorted(byRank('order'))) {
      if (link.entity_id !== row.id) continue;
      const components = `components_${link.component_type.replace('.', '_')}s`;
      document[link.field] ??= [];
      document[link.field].push({
        type: link.component_type,
        ...documentOf(components, rowOf(components, link.cmp_id)),
      });
    }
    return document;
  }

  function linked(article, name) {
    return dump[`articles_${name === 'tag' ? 'tags' : name}_lnk`]
      .filter((link) => link.article_id === article.id)
      .toSorted(byRank(`${name}_ord`))
      .map((link) => rowOf(`${name}s`, link[`${name}_id`]).document_id);
  }

  const others = Object.fromEntries(Object.entries(dump).filter(([table]) => !OWN_TABLES.test(table)));
  const store = foldTables(others, { volatile: /^strapi_(api_tokens|core_store_settings)$/ });
  for (const table of ['tags', 'authors']) {
    for (const row of dump[table]) store[`${table}/${row.document_id}`] = documentOf(table, row);
  }
  for (const row of dump.articles) {
    const id = `articles/${row.document_id}/${row.locale}${row.published_at ? '/live' : ''}`;
    store[id] = {
      ...documentOf('articles', row),
      tags: linked(row, 'tag'),
      author: linked(row, 'author')[0] ?? null,
    };
  }
  return store;
}
