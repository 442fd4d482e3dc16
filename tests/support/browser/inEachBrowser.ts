import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { browsers, type Extension, launchExtension, type Options } from './extension';

/** Runs a suite in every installed browser. Each test starts with no pages and no hosts. */
export function inEachBrowser(title: string, suite: (extension: Extension) => void, options?: Options): void {
  describe.each(browsers)(`${title}, in $name`, (installed) => {
    // The suite is declared before the browser starts, so it is given an object that becomes the extension.
    const extension = { name: installed.name } as Extension;
    beforeAll(async () => void Object.setPrototypeOf(extension, await launchExtension(installed, options)));
    afterEach(() => extension.reset());
    afterAll(() => extension.close());
    suite(extension);
  });
}
