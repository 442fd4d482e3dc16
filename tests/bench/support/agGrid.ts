import { join } from 'node:path';
import type { Page } from 'puppeteer';
import { PEERS } from './peers';

export const AG_GRID_SCROLLER = '.ag-grid-viewport, .ag-body-viewport';

/** Shows the readings at `endpoint` in AG Grid's infinite row model, with our size of page, row and memory. */
export async function openAgGrid(
  page: Page,
  endpoint: string,
  columns: { field: string; width: number }[],
  size,
) {
  await page.goto(endpoint);
  await page.setContent(`<div id="grid" style="width:${size.width}px;height:${size.height}px"></div>`);
  await page.addScriptTag({
    path: join(PEERS, 'node_modules/ag-grid-community/dist/ag-grid-community.min.js'),
  });
  await page.evaluate(`agGrid.createGrid(document.getElementById('grid'), {
    columnDefs: ${JSON.stringify(columns)},
    rowModelType: 'infinite', rowHeight: 34, cacheBlockSize: 100, maxBlocksInCache: 50,
    datasource: {
      async getRows({ startRow, successCallback }) {
        const query = '{ readings(first: 100, filter: { id: { gt: ' + startRow + ' } }) { nodes { ${columns.map(({ field }) => field)} } } }';
        const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query }) };
        successCallback((await (await fetch(location.href, request)).json()).data.readings.nodes, -1);
      },
    },
  }) && undefined`);
}
