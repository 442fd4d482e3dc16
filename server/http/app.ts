import { sql } from 'drizzle-orm';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { Database } from '../database/database';
import type { Limits } from '../shared/limits';
import { type AccessRules, isAmong, isAuthorized, reasonToForbid } from './guard';
import { oncePerKey } from './oncePerKey';
import { refusal } from './refusal';
import type { Workload } from './workload';
import type { Yoga } from './yoga';

export interface Serving {
  yoga: Yoga;
  database: Database;
  workload: Workload;
  limits: Limits;
  options: AccessRules;
}

export function appFor({ yoga, database, workload, limits, options }: Serving): Hono {
  const app = new Hono();
  const answer = oncePerKey(async (request) => yoga.handle(request, { waitUntil() {} }));

  app.use(async ({ req }, next) => {
    const host = req.header('host') ?? new URL(req.url).host;
    const reason = reasonToForbid(options, host, req.header('origin'));
    if (reason) return refusal(403, 'FORBIDDEN', reason);
    if (workload.isDraining) return refusal(503, 'UNAVAILABLE', 'The server is stopping.');
    return workload.track(next());
  });
  if (options.allowedOrigins) {
    app.use(cors({ origin: (origin) => (isAmong(options.allowedOrigins, origin) ? origin : null) }));
  }

  app.get('/health', () =>
    database.read(sql`select 1`).then(
      () => Response.json({ status: 'ok' }),
      () => refusal(503, 'UNAVAILABLE', 'The database is unavailable.'),
    ),
  );

  app.all(
    '/graphql',
    async ({ req }, next) => {
      if (isAuthorized(options, req.header('authorization'))) return next();
      const message = 'Send the server\'s token in the header "Authorization: Bearer <token>".';
      return refusal(401, 'UNAUTHENTICATED', message, { 'www-authenticate': 'Bearer' });
    },
    limitBody(limits.bodyBytes),
    ({ req }) => answer(req.raw),
  );

  app.notFound(() => refusal(404, 'NOT_FOUND', 'This server answers at /graphql and /health.'));
  return app;
}

function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (): Response =>
    refusal(413, 'LIMIT_EXCEEDED', `A request can have at most ${maxSize} bytes.`);
  const measure = bodyLimit({ maxSize, onError });
  // Hono's check opens the body as a stream, which costs more than a small query does.
  return (context, next) => {
    const isStated = context.req.header('transfer-encoding') === undefined;
    return isStated && Number(context.req.header('content-length')) <= maxSize
      ? next()
      : measure(context, next);
  };
}
