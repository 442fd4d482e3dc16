import { expect, it } from 'vitest';
import { inEachBrowser } from '../support/browser/inEachBrowser';

/** What the first release asked for at install. A browser disables an update that warns of more. */
const FIRST_RELEASE = {
  permissions: [
    'storage',
    'unlimitedStorage',
    'declarativeNetRequestWithHostAccess',
    'identity',
    'activeTab',
  ],
  host_permissions: ['*://localhost/*', '*://127.0.0.1/*'],
};

inEachBrowser('the manifest', (extension) => {
  it('warns of no more at install than the first release did', async () => {
    const manifest = await extension.evaluate(() => chrome.runtime.getManifest());
    // Firefox cannot be asked for its warnings, so there the permissions themselves must stay.
    if (extension.name === 'firefox') return expect(manifest).toMatchObject(FIRST_RELEASE);

    const warningsOf = (one: object) =>
      extension.evaluate(
        (text) => chrome.management.getPermissionWarningsByManifest(text),
        JSON.stringify(one),
      );
    const first = await warningsOf({ ...manifest, optional_permissions: [], ...FIRST_RELEASE });
    expect(first).toContainEqual(expect.stringContaining('localhost'));
    expect(await warningsOf(manifest)).toEqual(first);
  });
});
