// Events on the document, with text as their detail. Unlike `postMessage`, they reach none of the page's listeners.

/** From the observers, in the page's own world, to the relay. */
export const REPORT_EVENT = 'graphdeck:report';
/** Ends the observers and the relay that are running. */
export const STOP_EVENT = 'graphdeck:stop';

/** From the relay to the worker, which answers whether the tab is watched. The first of a page has no reports. */
export interface ReportsMessage {
  reports: string[];
  isNewPage: boolean;
}

/** From the worker to the relay. */
export const STOP_MESSAGE = 'stop watching';
