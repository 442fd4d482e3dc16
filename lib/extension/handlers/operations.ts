import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function operationHandlers({ sessionOf }: Services): Handlers<'read' | 'cache.clear'> {
  return {
    'cache.clear': ({ hostId }) => sessionOf(hostId).connector.dataChanged(),
    read: ({ hostId, operation, fresh }, { signal }) => sessionOf(hostId).read(operation, { fresh, signal }),
  };
}
