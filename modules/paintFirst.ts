import type { IndexHtmlTransformContext } from 'vite';
import { addViteConfig, defineWxtModule } from 'wxt/modules';

const BUNDLED_TAGS =
  /<script (?:type="module"|src="\/headStart).*?<\/script>|<link rel="(?:modulepreload|stylesheet)".*?>/g;
const STYLESHEETS = /<link rel="stylesheet".*? href="\/(.*?)">/g;

/** Lets the new tab and the popup paint from their HTML: the styles go inside it, and public/afterPaint.js loads the rest. */
export default defineWxtModule((wxt) => {
  addViteConfig(wxt, () => ({
    plugins: [{ name: 'paint-first', transformIndexHtml: { order: 'post', handler: paintFirst } }],
  }));
});

function paintFirst(page: string, { bundle, path }: IndexHtmlTransformContext): string {
  if (!bundle || !/newtab|popup/.test(path)) return page;
  const styles = [...page.matchAll(STYLESHEETS)].map(([, file = '']) => {
    const asset = bundle[file];
    if (asset?.type !== 'asset') throw new Error(`${file} is not in the bundle.`);
    return asset.source;
  });
  const head = [
    `<style>${styles.join('')}</style>`,
    // The stylesheets stay, or a chunk that shares one would add it out of order.
    `<template id="held">${page.match(BUNDLED_TAGS)?.join('')}</template>`,
    '<script defer src="/afterPaint.js"></script>',
  ];
  return page.replace(BUNDLED_TAGS, '').replace(/\s*<\/head>/, (end) => head.join('') + end);
}
