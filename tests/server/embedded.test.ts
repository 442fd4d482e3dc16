import { afterAll, beforeAll, describe } from 'vitest';
import { describeServing } from './suites';
import { embeddedBackend } from './support/embedded';
import type { Backend } from './support/served';

let backend: Backend;

beforeAll(async () => {
  backend = await embeddedBackend();
});
afterAll(() => backend.database.close());

describe('the embedded database', () => describeServing(() => backend, { isEmbedded: true }));
