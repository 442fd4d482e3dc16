import { type Api, brokenWork } from '@/lib/features/schema/brokenWork';
import { withheld } from '@/lib/features/stored/specs/variables';
import type { Corrections } from '@/lib/model/corrections';
import { inferModel } from '@/lib/model/infer';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { Model } from '@/lib/model/types';
import type { HandlersOf } from '../messaging/answerCall';
import type { SchemaCalls } from '../messaging/schemaCalls';
import { readHostVariables } from '../storage/hostVariables';
import { storedPins } from '../storage/pins';
import { earlierSchemas, schemas } from '../storage/schemas';
import { stamp } from '../storage/watch';
import { libraryOf } from '../storage/workbench';
import { workspaceOf } from '../storage/workspace';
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

    async 'schema.brokenWork'({ hostId }) {
      const { host } = await hosts.read(hostId);
      const [{ operations }, allPins, variables, { corrections }, before, after] = await Promise.all([
        libraryOf(hostId).read(),
        storedPins().read(),
        readHostVariables(host),
        workspaceOf(hostId).read(),
        earlierSchemas.get(hostId),
        schemas.get(hostId),
      ]);
      const pins = allPins.filter((pin) => pin.hostId === hostId);
      if (!before || !after || operations.length + pins.length === 0) return { operations: [], pins: [] };
      // A fault's message may quote its value.
      const work = { hostId, operations, pins, variables: variables.map(withheld) };
      return brokenWork(work, await apiOf(before.text, corrections), await apiOf(after.text, corrections));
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

async function apiOf(text: Blob, corrections: Corrections): Promise<Api> {
  const { schema } = readSchema(await text.text());
  let model: Model | undefined;
  return { schema, model: () => (model ??= inferModel(schema, corrections)) };
}
