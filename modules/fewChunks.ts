import type { Rolldown } from 'vite';
import { defineWxtModule } from 'wxt/modules';

const LANDING = /[\\/](NewTab\.tsx|base\.css|guardComposition\.ts)|react-dom[\\/]client|wxt-html-plugins/;
// The last four are small, and would otherwise be a file of their own or bring one page's code to the other.
const APP =
  /[\\/](App|Popup)\.tsx|lucide-react|w3c-keyname|comlink|transport[\\/]pause|graphql[\\/]language[\\/]lexer/;
const DATA_PAGE = /[\\/]DataPage\.tsx/;
const QUERY_PAGE = /[\\/]QueryPage\.tsx/;

/** The first group that matches a module takes it, with all that it imports. */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'landing', test: LANDING },
  { debugName: 'app', name: (id, graph) => (APP.test(id) || isOnBothMainPages(id, graph) ? 'app' : null) },
  { name: 'data', test: DATA_PAGE },
  { name: 'schema', test: /[\\/]useSchema\.ts/ },
];

/** Keeps what the pages start with in few files, as a browser takes longer to serve a small one than to run it. */
export default defineWxtModule((wxt) => {
  wxt.hook('vite:build:extendConfig', (entrypoints, config) => {
    if (!entrypoints.some(({ type }) => type === 'options')) return;
    for (const output of [config.build?.rollupOptions?.output ?? []].flat())
      output.codeSplitting = { groups: GROUPS };
  });
});

function isOnBothMainPages(id: string, graph: Rolldown.ChunkingContext): boolean {
  // A package's index imports all of it, whichever part a page uses.
  if (id.includes('node_modules')) return false;
  const users = new Set([id]);
  for (const user of users) for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
  return [DATA_PAGE, QUERY_PAGE].every((page) => [...users].some((user) => page.test(user)));
}
