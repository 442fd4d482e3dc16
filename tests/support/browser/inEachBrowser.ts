import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { browsers, type Extension, launchExtension, type Options } from './extension';

type Suite = (extension: Extension) => void;

/** Runs a suite in every installed browser. Each test starts with no pages and no hosts. */
export function inEachBrowser(title: string, suite: Suite, options?: Options): void {
  runIn(browsers, title, suite, options);
}

/** For behaviour that does not depend on the browser. It runs in Chrome, where that is installed. */
export function inOneBrowser(title: string, suite: Suite, options?: Options): void {
  runIn([browsers.find(({ name }) => name === 'chrome') ?? browsers[0]], title, suite, options);
}

function runIn(chosen: typeof browsers, title: string, suite: Suite, options?: Options): void {
  describe.each(chosen)(`${title}, in $name`, (installed) => {
    // The suite is declared before the browser starts, so it is given an object that becomes the extension.
    const extension = { name: installed.name } as Extension;
    beforeAll(async () => void Object.setPrototypeOf(extension, await launchExtension(installed, options)));
    afterEach(() => extension.reset());
    afterAll(() => extension.close());
    suite(extension);
  });
}
