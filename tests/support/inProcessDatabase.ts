import type { PGlite } from '@electric-sql/pglite';
import { embeddedDatabase } from '@/server/database/embedded';
import { textOptionsFor } from '@/server/database/engine';

/** The embedded database on the test's own thread, where the test can also ask it directly. */
export function inProcessDatabase(pglite: PGlite) {
  return embeddedDatabase({
    transaction: (work) =>
      pglite.transaction((inside) =>
        work((text, values) => inside.query(text, values, textOptionsFor(pglite))),
      ),
    listen: (channel, { onMessage }) => pglite.listen(channel, onMessage),
    close: () => pglite.close(),
  });
}
