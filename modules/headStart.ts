import type { IndexHtmlTransformContext, Rollup } from 'vite';
import { addViteConfig, defineWxtModule } from 'wxt/modules';
import { PAGES } from '../lib/features/navigation/pages';

/** A page's component is named for its route: `schema` is `SchemaPage.tsx`. */
const PAGE_FILE = /components[\\/]\w+[\\/](\w+)Page\.tsx$/;

/** Lists each page's files in the HTML of the options page and the popup, from where public/headStart.js loads those of one. */
export default defineWxtModule((wxt) => {
  addViteConfig(wxt, () => ({
    plugins: [{ name: 'head-start', transformIndexHtml: { order: 'post', handler: listPages } }],
  }));
});

function listPages(html: string, { bundle, path }: IndexHtmlTransformContext): string {
  if (!bundle || !/options|popup/.test(path)) return html;
  const lists = Object.values(bundle).flatMap((file) =>
    routesIn(file)
      .filter((route) => (route === 'popup') === path.includes('popup'))
      .map((route) => {
        const files = [...filesOf(bundle, file.fileName)].filter((name) => !html.includes(name));
        return `<template data-route="${route}">${files.map(preloadOf).join('')}</template>`;
      }),
  );
  // Below the stylesheets, a script would wait for them.
  return html.replace('<script type="module"', `${lists.join('')}<script src="/headStart.js"></script>$&`);
}

function routesIn(file: Rollup.OutputAsset | Rollup.OutputChunk): string[] {
  const names =
    file.type === 'chunk' ? file.moduleIds.map((id) => PAGE_FILE.exec(id)?.[1]?.toLowerCase()) : [];
  if (file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith('PopupData.tsx'))) return ['popup'];
  return Object.keys(PAGES).filter((route) => names.includes(route.toLowerCase()));
}

function filesOf(bundle: Rollup.OutputBundle, name: string, found = new Set<string>()): Set<string> {
  const file = bundle[name];
  if (found.has(name)) return found;
  found.add(name);
  if (file?.type === 'chunk')
    for (const needed of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])])
      filesOf(bundle, needed, found);
  return found;
}

function preloadOf(name: string): string {
  const kind = name.endsWith('.css') ? 'rel="preload" as="style"' : 'rel="modulepreload"';
  return `<link ${kind} crossorigin href="/${name}">`;
}
