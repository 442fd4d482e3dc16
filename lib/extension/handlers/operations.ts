import { chooseOperation } from '@/lib/transport/chooseOperation';
import type { Answer } from '@/lib/transport/types';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function operationHandlers({ connections }: Services): Handlers<'read' | 'cache.clear'> {
  return {
    'cache.clear': ({ hostId }) => connections.dataChanged(hostId),

    async read({ hostId, operation: given, fresh }, { signal }) {
      const operation = chooseOperation(given);
      const connection = await connections.to(hostId);
      const request = (): Promise<Answer> => connections.query(connection, operation, signal);
      return fresh
        ? request()
        : (connection.cache.read(operation) ?? connection.cache.fill(operation, request));
    },
  };
}
