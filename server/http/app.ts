import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { SCHEMA_VERSION_HEADER } from '@/lib/values/schemaVersion';
import type { Database } from '../database/database';
import type { Limits } from '../shared/limits';
import { errorResponse } from './errorResponse';
import { type AccessRules, forbiddenReason, isAllowed, isAuthorized } from './guard';
import { withIdempotency } from './idempotency';
import type { InFlightRequests } from './inFlightRequests';
import type { LiveSchema } from './liveSchema';
import type { Yoga } from './yoga';

export interface HttpServices {
  yoga: Yoga;
  schema: LiveSchema;
  database: Database;
  inFlight: InFlightRequests;
  limits: Limits;
  options: AccessRules;
}

export function createApp({ yoga, schema, database, inFlight, limits, options }: HttpServices): Hono {
  const app = new Hono();
  const handle = withIdempotency(async (request, signal) => {
    const response = await yoga.handle(request, { signal, waitUntil() {} });
    response.headers.set(SCHEMA_VERSION_HEADER, schema.version());
    return response.headers.get('content-type') === 'text/event-stream'
      ? neverCompleting(response, inFlight)
      : response;
  });

  app.use(async ({ req }, next) => {
    const host = req.header('host') ?? new URL(req.url).host;
    const reason = forbiddenReason(options, host, req.header('origin'));
    if (reason) return errorResponse(403, 'FORBIDDEN', reason);
    if (inFlight.isDraining) return errorResponse(503, 'UNAVAILABLE', 'The server is stopping.');
    return inFlight.track(next());
  });
  if (options.allowedOrigins) {
    app.use(cors({ origin: (origin) => (isAllowed(options.allowedOrigins, origin) ? origin : null) }));
  }

  app.get('/health', () =>
    database.ping().then(
      () => Response.json({ status: 'ok' }),
      () => errorResponse(503, 'UNAVAILABLE', 'The database is unavailable.'),
    ),
  );

  app.all(
    '/graphql',
    async ({ req }, next) => {
      if (isAuthorized(options, req.header('authorization'))) return next();
      const message = 'Send the server\'s token in the header "Authorization: Bearer <token>".';
      return errorResponse(401, 'UNAUTHENTICATED', message, { 'www-authenticate': 'Bearer' });
    },
    limitBody(limits.bodyBytes),
    ({ req }) => handle(req.raw, req.raw.signal),
  );

  app.notFound(() => errorResponse(404, 'NOT_FOUND', 'This server answers at /graphql and /health.'));
  return app;
}

/** A stream that ends because the server stops is cut off rather than completed, so that its client comes back. */
function neverCompleting(response: Response, inFlight: InFlightRequests): Response {
  const cutting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if (inFlight.isDraining && Buffer.from(chunk).toString().startsWith('event: complete'))
        stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(cutting), response);
}

function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (): Response =>
    errorResponse(413, 'LIMIT_EXCEEDED', `A request can have at most ${maxSize} bytes.`);
  const measure = bodyLimit({ maxSize, onError });
  // Hono's check opens the body as a stream, which costs more than a small query does.
  return (context, next) => {
    const isStated = context.req.header('transfer-encoding') === undefined;
    return isStated && Number(context.req.header('content-length')) <= maxSize
      ? next()
      : measure(context, next);
  };
}
