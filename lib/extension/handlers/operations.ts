import { followSchema } from '../worker/readHostSchema';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function operationHandlers({ sessionOf }: Services): Handlers<'read' | 'cache.clear'> {
  return {
    'cache.clear': ({ hostId }) => sessionOf(hostId).connector.dataChanged(),
    async read({ hostId, operation, fresh }, { signal }) {
      const answer = await sessionOf(hostId).read(operation, { fresh, signal });
      followSchema(hostId, sessionOf(hostId), answer).catch(console.error);
      return answer;
    },
  };
}
