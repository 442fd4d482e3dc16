import { defineConfig } from 'wxt';
import { CHROME_ARGUMENTS, findBrowsers } from './cli/browser/findBrowsers';
import { GECKO_ID } from './lib/values/identity';

/** A public key. It fixes an unpacked build's id, and so keeps its data, wherever the folder is moved. */
const UNPACKED_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEArHDLhf2grsKKj3kXtv3xivcRxMuf7NuwQ3mfUsBRf2WYtmC6ZAz/s6WI7DyifHOsEyfCDB9A5yPJCp2TDLzvS20schxqfQyEuVBqjjOdz6Wrgh75jJF5d+jI3LYFBD24y5lJsmDtsmdaD19J+TJhzbwiomwFus19S7DfF5ijfD+niYrBgh6SV50RCD25l7KXwLmNcbBasXYn1xFpoMaYniNPvZftf9Y2FC+gcMjSIpfF9zPg42IjRJ5zkkR8n+iCc5Zc33koONz+N7NuoNIR5EGYI9hd9v+8uk9AxgaxRGgEITP7Vd3iXAVz6+d8UDhl4FaMD8f77t2p/lXmGoqvcwIDAQAB';

/** In Chrome `*` stands for http and https alone, and a socket's headers can be set only with its own scheme. */
function patternsFor(host: string, browser: string): string[] {
  return (browser === 'firefox' ? ['*'] : ['*', 'ws', 'wss']).map((scheme) => `${scheme}://${host}/*`);
}

export default defineConfig({
  modules: ['@wxt-dev/module-react'],
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: 'Graphdeck',
    description:
      'Give it a host and it becomes that GraphQL API’s admin, with nothing to configure or deploy.',
    permissions: [
      'storage',
      'unlimitedStorage',
      'declarativeNetRequestWithHostAccess',
      'identity',
      'activeTab',
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    optional_permissions: ['scripting', 'webRequest', ...(browser === 'firefox' ? [] : ['cookies'])],
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+G' } } },
    host_permissions: ['localhost', '127.0.0.1'].flatMap((host) => patternsFor(host, browser)),
    optional_host_permissions: patternsFor('*', browser),
    // Firefox's default policy upgrades http:// to https://, which would cut off plain-HTTP hosts.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: GECKO_ID,
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : {
          // Without structured cloning a file cannot pass from a page to the worker.
          message_serialization: 'structured_clone',
          minimum_chrome_version: '148',
          key: UNPACKED_KEY,
        }),
  }),
  webExt: {
    binaries: Object.fromEntries(findBrowsers().map(({ name, executablePath }) => [name, executablePath])),
    chromiumArgs: CHROME_ARGUMENTS,
  },
  hooks: {
    'vite:build:extendConfig'(entrypoints, config) {
      // pluralize exports nothing unless it sees a `require`, which a script that is no module lacks.
      if (entrypoints.some(({ type }) => type === 'background'))
        config.define = { ...config.define, 'typeof require': '"function"' };
    },
  },
  vite: () => ({ build: { chunkSizeWarningLimit: 1000, modulePreload: { polyfill: false } } }),
});
