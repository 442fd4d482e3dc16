import type { IndexHtmlTransformContext, Rollup } from 'vite';
import { addViteConfig, defineWxtModule } from 'wxt/modules';

/** A page's folder has the name of its route. */
const PAGE = /components[\\/](\w+)[\\/]\1Page\.tsx$/i;

/** Lists each page's files in the options page's HTML, from where public/headStart.js loads those of one. */
export default defineWxtModule((wxt) => {
  addViteConfig(wxt, () => ({
    plugins: [{ name: 'head-start', transformIndexHtml: { order: 'post', handler: listPages } }],
  }));
});

function listPages(html: string, { bundle, path }: IndexHtmlTransformContext): string {
  if (!bundle || !path.includes('options')) return html;
  const lists = Object.values(bundle).flatMap((file) =>
    routesIn(file).map((route) => {
      const files = [...filesOf(bundle, file.fileName)].filter((name) => !html.includes(name));
      return `<template data-route="${route}">${files.map(preloadOf).join('')}</template>`;
    }),
  );
  // Below the stylesheets, a script would wait for them.
  return html.replace('<script type="module"', `${lists.join('')}<script src="/headStart.js"></script>$&`);
}

function routesIn(file: Rollup.OutputAsset | Rollup.OutputChunk): string[] {
  return file.type === 'chunk' ? file.moduleIds.flatMap((id) => PAGE.exec(id)?.[1] ?? []) : [];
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
