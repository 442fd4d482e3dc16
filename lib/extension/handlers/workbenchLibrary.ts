import { credentialHider } from '@/lib/features/stored/scrub';
import { LIBRARY } from '@/lib/features/stored/specs/library';
import { withheld } from '@/lib/features/stored/specs/variables';
import { type Library, withEdit, withMove, without } from '@/lib/features/workbench/library';
import type { HostVariable } from '@/lib/features/workbench/query';
import { nameProblem } from '@/lib/features/workbench/templates';
import { invalidInput } from '@/lib/values/failure';
import { readHostVariables, updateHostVariables } from '../storage/hostVariables';
import { stamp } from '../storage/watch';
import { libraryOf } from '../storage/workbench';
import { storedCredentialsOf } from '../worker/browserStore';
import { keepSecretsOf } from '../worker/keepSecretsOf';
import { makingRoom } from '../worker/makingRoom';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function workbenchLibraryHandlers({
  hosts,
}: Services): Handlers<`${'library' | 'queryVariables'}.${string}`> {
  async function change(
    hostId: string,
    changed: (library: Library) => Library | Promise<Library>,
  ): Promise<void> {
    await hosts.read(hostId);
    await makingRoom(hosts, () => libraryOf(hostId).update(changed));
    await stamp('queries', hostId);
  }

  async function changeVariables(
    hostId: string,
    changed: (known: HostVariable[]) => HostVariable[],
  ): Promise<void> {
    const { host } = await hosts.read(hostId);
    await makingRoom(hosts, () => updateHostVariables(host, changed));
    await stamp('queries', hostId);
  }

  return {
    'library.read': ({ hostId }) => libraryOf(hostId).read(),
    'library.move': ({ hostId, ...move }) => change(hostId, (library) => withMove(library, move)),
    'library.remove': ({ hostId, id }) => change(hostId, (library) => without(library, id)),

    async 'library.export'({ hostId }) {
      const credentials = await storedCredentialsOf((await hosts.read(hostId)).host);
      return LIBRARY.scrub(await libraryOf(hostId).read(), credentialHider(credentials));
    },

    async 'library.saveOperation'({ hostId, item, base }) {
      const { host } = await hosts.read(hostId);
      let saved = item;
      await change(hostId, async ({ folders, operations }) => {
        const query = await keepSecretsOf(host, item.query);
        [operations, saved] = withEdit(operations, { item: { ...item, query }, base });
        return { folders, operations };
      });
      return saved;
    },

    async 'library.saveFolder'({ hostId, ...edit }) {
      let saved = edit.item;
      await change(hostId, ({ folders, operations }) => {
        [folders, saved] = withEdit(folders, edit);
        return { folders, operations };
      });
      return saved;
    },

    async 'library.add'({ hostId, folders, operations, variables = [] }) {
      const { host } = await hosts.read(hostId);
      await changeVariables(hostId, (known) => [
        ...known,
        ...variables.filter(({ name }) => !nameProblem(name) && !known.some((one) => one.name === name)),
      ]);
      await change(hostId, async (library) => {
        const added = [];
        for (const item of operations) added.push({ ...item, query: await keepSecretsOf(host, item.query) });
        return { folders: [...library.folders, ...folders], operations: [...library.operations, ...added] };
      });
    },

    async 'queryVariables.list'({ hostId }) {
      const variables = await readHostVariables((await hosts.read(hostId)).host);
      return variables.map((variable) => ({ ...withheld(variable), isStored: variable.value !== null }));
    },

    'queryVariables.set': ({ hostId, variable, replaces }) =>
      changeVariables(hostId, (known) => {
        const isTaken = variable.name !== replaces && known.some(({ name }) => name === variable.name);
        const problem = isTaken
          ? `There is already a variable named ${variable.name}.`
          : nameProblem(variable.name);
        if (problem) throw invalidInput(problem);

        const index = known.findIndex(({ name }) => name === replaces);
        // A secret's value is never shown, so it cannot become a plain variable's.
        const value = variable.value ?? (variable.secret ? (known[index]?.value ?? null) : '');
        return known.toSpliced(index === -1 ? known.length : index, 1, { ...variable, value });
      }),

    'queryVariables.remove': ({ hostId, name }) =>
      changeVariables(hostId, (known) => known.filter((variable) => variable.name !== name)),
  };
}
