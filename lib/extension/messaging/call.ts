import { browser } from 'wxt/browser';
import { createCaller } from './caller';
import type { Calls } from './calls';

/** How a page asks the worker for anything. */
export const call = createCaller<Calls>(() => browser.runtime.connect());
