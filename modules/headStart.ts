import type { HtmlTagDescriptor, IndexHtmlTransformContext, Rollup } from 'vite';
import { addViteConfig, defineWxtModule } from 'wxt/modules';

/** A page's folder has the name of its route. */
const PAGE = /components[\\/](\w+)[\\/]\w+Page\.tsx$/;

/** Lists each page's files in the options page's HTML, from where public/headStart.js loads those of one. */
export default defineWxtModule((wxt) => {
  addViteConfig(wxt, () => ({
    plugins: [{ name: 'head-start', transformIndexHtml: { order: 'post', handler: listPages } }],
  }));
});

function listPages(html: string, { bundle, path }: IndexHtmlTransformContext): HtmlTagDescriptor[] {
  if (!bundle || !path.includes('options')) return [];
  const lists = Object.values(bundle).flatMap((file): HtmlTagDescriptor[] => {
    const route = file.type === 'chunk' && PAGE.exec(file.facadeModuleId ?? '')?.[1];
    if (!route) return [];
    const files = [...filesOf(bundle, file.fileName)].filter((name) => !html.includes(name));
    return [{ tag: 'template', attrs: { 'data-route': route }, children: files.map(preloadOf) }];
  });
  const script = { tag: 'script', attrs: { src: '/headStart.js' } };
  return [...lists, script].map((tag) => ({ ...tag, injectTo: 'head' }));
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

function preloadOf(name: string): HtmlTagDescriptor {
  const kind = name.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  return { tag: 'link', attrs: { ...kind, crossorigin: true, href: `/${name}` } };
}
