import { bootstrap, DefaultLogger, dummyPaymentHandler, JobQueueService, LogLevel } from '@vendure/core';
import { assetOptions, serveAssets } from './assets.js';

// Tests restore the database while Vendure runs, so it must remember nothing.
const forget = async () => {};
const noCache = { get: forget, set: forget, delete: forget, invalidateTags: forget };

await bootstrap(
  {
    apiOptions: { hostname: '127.0.0.1', port: Number(process.env.PORT), middleware: [serveAssets] },
    assetOptions,
    authOptions: {
      tokenMethod: ['bearer', 'cookie'],
      cookieOptions: { secret: 'throw-away-secret' },
      superadminCredentials: { identifier: 'superadmin', password: process.env.SUPERADMIN_PASSWORD },
    },
    dbConnectionOptions: { type: 'postgres', url: process.env.DATABASE_URL, synchronize: true },
    paymentOptions: { paymentMethodHandlers: [dummyPaymentHandler] },
    entityOptions: { channelCacheTtl: 0, zoneCacheTtl: 0, taxRateCacheTtl: 0 },
    systemOptions: { cacheStrategy: noCache },
    logger: new DefaultLogger({ level: LogLevel.Warn }),
  },
  // There is no worker process, and it takes a job to fill a collection.
).then((app) => app.get(JobQueueService).start());
