import { createApp } from '../servers/apollo/app';
import { listen } from './listen';

/** Apollo Server with uploads, and its usual guard against forged requests. `scans` is its store. */
export async function startApolloServer() {
  const scans: object[] = [];
  const { endpoint, close } = await listen(await createApp(scans));
  return { endpoint, close, scans };
}
