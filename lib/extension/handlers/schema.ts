import type { GraphQLSchema } from 'graphql';
import { invalidOperations } from '@/lib/features/schema/invalidOperations';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { HandlersOf } from '../messaging/answerCall';
import type { SchemaCalls } from '../messaging/schemaCalls';
import { earlierSchemas, schemas } from '../storage/schemas';
import { stamp } from '../storage/watch';
import { libraryOf } from '../storage/workbench';
import type { Services } from '../worker/services';

export function schemaHandlers({ hosts }: Services): HandlersOf<SchemaCalls> {
  return {
    async 'schema.about'({ hostId }) {
      const { endpoint } = (await hosts.read(hostId)).host;
      const [info, history] = await Promise.all([schemas.get(hostId), earlierSchemas.get(hostId)]);
      return {
        info: info?.endpoint === endpoint ? withoutText(info) : null,
        history: history?.endpoint === endpoint ? withoutText(history) : null,
      };
    },

    async 'schema.invalidOperations'({ hostId }) {
      const [{ operations }, before, after] = await Promise.all([
        libraryOf(hostId).read(),
        earlierSchemas.get(hostId),
        schemas.get(hostId),
      ]);
      if (!before || !after || operations.length === 0) return [];
      return invalidOperations(operations, await built(before), await built(after));
    },

    async 'schema.markReviewed'({ hostId, foundAt }) {
      await earlierSchemas.update(hostId, '', (history) =>
        history?.foundAt === foundAt ? { ...history, isReviewed: true } : history,
      );
      await stamp('schema', hostId);
    },
  };
}

function withoutText<T extends { text: Blob }>({ text: _text, ...rest }: T): Omit<T, 'text'> {
  return rest;
}

async function built({ text }: { text: Blob }): Promise<GraphQLSchema> {
  return readSchema(await text.text()).schema;
}
