import {
  type Secrets,
  secretsOf,
  withCredentialsMoved,
  withSecrets,
} from '@/lib/features/stored/hostSecrets';
import { KEYS } from '@/lib/features/stored/keys';
import { HOST_STATES, HOSTS, SECRETS } from '@/lib/features/stored/specs/hosts';
import {
  automaticNameOf,
  type Host,
  type HostList,
  type HostState,
  hasAutomaticName,
  hasSecrets,
  type Marks,
  newHost,
  withoutSecrets,
} from '@/lib/session/host/host';
import { hostProblem } from '@/lib/session/host/hostHeaders';
import { cleanEndpoint, withCleanEndpoint } from '@/lib/transport/address';
import { Failed, invalidInput } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import { cleanRecordedEndpoints } from './cleanRecordedEndpoints';
import { isRemoved, unlessRemoved, writesUnderWay } from './hostWrites';
import { bindItem } from './item';
import { retryPinsOf } from './pins';
import { forgetRemoval, noteRemoval, removeHostData, unfinishedRemovals } from './removeHostData';
import { writeSnapshot } from './snapshot';
import { takeSnapshot } from './takeSnapshot';

/** While a host's state stays the same, it is stored no more often than this. */
const STATE_INTERVAL_MS = 30_000;

/** The configured hosts. Their secrets are stored apart, so that the list can be shown and exported. */
export class HostStore {
  readonly #hosts = bindItem(HOSTS);
  readonly #states = bindItem(HOST_STATES);
  readonly #secrets = {
    always: bindItem(SECRETS),
    'until the browser closes': bindItem(SECRETS, 'session'),
  };
  readonly #removals = new Map<string, AbortController>();

  async list(): Promise<HostList> {
    const [list, states] = await Promise.all([this.#listed(), this.#states.read()]);
    const lacking = await Promise.all(
      list.hosts.map(async (host) =>
        withSecrets(host, await this.#secretsFor(host)).lacksSecrets ? host.id : [],
      ),
    );
    const needy = lacking
      .flat()
      .map((id) => [id, { at: 0, reached: false, kind: 'refused', lacksSecrets: true }]);
    return { ...list, states: { ...states, ...Object.fromEntries(needy) } };
  }

  /** A host with its secrets, unless they went with the last browser session. */
  async read(hostId: string): Promise<{ host: Host; lacksSecrets: boolean }> {
    const host = (await this.#listed()).hosts.find(({ id }) => id === hostId);
    if (!host) throw removedHost();
    return withSecrets(host, await this.#secretsFor(host));
  }

  async save(edited: Host): Promise<Host> {
    let host = { ...withCleanEndpoint({ ...newHost(), ...edited }), revision: edited.revision + 1 };
    const problem = hostProblem(host);
    if (problem) throw invalidInput(problem);

    await this.#hosts.update(async ({ hosts, activeId }) => {
      const index = hosts.findIndex(({ id }) => id === host.id);
      const stored = hosts[index];
      // Its form may still be open in another tab.
      if (!stored && edited.revision > 0) throw removedHost();
      if (stored && stored.revision !== edited.revision) {
        const message =
          'This host was changed in another tab, so nothing was saved. Open it again to see how.';
        throw new Failed({ kind: 'refused', message });
      }
      const isUnnamed = host.name === '' || (stored?.name === host.name && hasAutomaticName(stored));
      if (isUnnamed) host = { ...host, name: automaticNameOf(host.endpoint) };
      await this.#keepSecrets(host, hasSecrets(host) ? secretsOf(host) : null);
      const listed = withoutSecrets(host);
      return {
        hosts: stored ? hosts.with(index, listed) : [...hosts, listed],
        activeId: activeId ?? host.id,
      };
    });
    await retryPinsOf(host.id);
    await this.#forgetState(host.id);
    return host;
  }

  /** Sets marks and nothing else, so no other setting can stand in their way. Gives the host's new revision. */
  async mark(hostId: string, marks: Partial<Marks>): Promise<number> {
    let revision = 0;
    await this.#hosts.update((list) => {
      const host = list.hosts.find(({ id }) => id === hostId);
      if (!host) throw removedHost();
      // A form that was opened before this can then not save the mark away.
      revision = host.revision + 1;
      const { readOnly = host.readOnly, production = host.production } = marks;
      const marked = { ...host, readOnly, production, revision };
      return { ...list, hosts: list.hosts.map((one) => (one === host ? marked : one)) };
    });
    await this.publish();
    return revision;
  }

  async remove(hostId: string): Promise<void> {
    await noteRemoval(hostId);
    await this.#hosts.update((list) => {
      const hosts = list.hosts.filter(({ id }) => id !== hostId);
      // Nobody has chosen the next one, so it is not production while there is another.
      const next = hosts.find(({ production }) => !production) ?? hosts[0];
      return { hosts, activeId: list.activeId === hostId ? (next?.id ?? null) : list.activeId };
    });
    this.#removals.get(hostId)?.abort(removedHost());
    this.#removals.delete(hostId);
    await this.#finishRemoval(hostId);
  }

  /** Finishes the removals that the worker was stopped in the middle of. */
  async finishRemovals(): Promise<void> {
    for (const hostId of await unfinishedRemovals()) await this.#finishRemoval(hostId);
  }

  /** Aborts when the host is removed. */
  removalOf(hostId: string): AbortSignal {
    const removal = this.#removals.get(hostId) ?? new AbortController();
    this.#removals.set(hostId, removal);
    return removal.signal;
  }

  async activate(hostId: string): Promise<void> {
    await this.#hosts.update((list) =>
      list.hosts.some(({ id }) => id === hostId) ? { ...list, activeId: hostId } : list,
    );
    await this.publish();
  }

  async noteState(hostId: string, state: HostState, always = false): Promise<void> {
    const last = (await this.#states.read())[hostId];
    if (!always && last?.reached === state.reached && state.at - last.at < STATE_INTERVAL_MS) return;
    await unlessRemoved(hostId, () => this.#states.update((states) => ({ ...states, [hostId]: state })));
    await this.publish();
  }

  /** Writes the new tab's snapshot. */
  publish(): Promise<void> {
    return navigator.locks.request(KEYS.snapshot, async () =>
      writeSnapshot(await takeSnapshot(await this.list())),
    );
  }

  async #finishRemoval(hostId: string): Promise<void> {
    if (await isRemoved(hostId)) {
      await writesUnderWay();
      await this.#keepSecrets({ id: hostId, keepSecrets: 'always' }, null);
      await this.#forgetState(hostId);
      await removeHostData(hostId);
    }
    await forgetRemoval(hostId);
  }

  async #forgetState(hostId: string): Promise<void> {
    await this.#states.update(({ [hostId]: _forgotten, ...others }) => others);
    await this.publish();
  }

  /** The list, once any credentials that an older release left in an endpoint have been moved out of it. */
  async #listed(): Promise<Omit<HostList, 'states'>> {
    const isClean = ({ endpoint }: Host): boolean => cleanEndpoint(endpoint) === endpoint;
    const list = await this.#hosts.read();
    if (list.hosts.every(isClean)) return list;
    return this.#hosts.update(async ({ hosts, activeId }) => {
      const moved = [];
      for (const host of hosts) moved.push(isClean(host) ? host : await this.#moveCredentials(host));
      return { hosts: moved, activeId };
    });
  }

  /** The list is written last, so this is done again if the worker is stopped halfway. */
  async #moveCredentials(listed: Host): Promise<Host> {
    const { host, secrets } = withCredentialsMoved(listed, await this.#secretsFor(listed));
    await this.#keepSecrets(host, secrets);
    await cleanRecordedEndpoints(host.id);
    return host;
  }

  async #secretsFor(host: Host): Promise<Secrets | null> {
    return hasSecrets(host) ? (own(await this.#secrets[host.keepSecrets].read(), host.id) ?? null) : null;
  }

  async #keepSecrets(
    { id, keepSecrets }: Pick<Host, 'id' | 'keepSecrets'>,
    secrets: Secrets | null,
  ): Promise<void> {
    for (const [lifetime, item] of Object.entries(this.#secrets)) {
      const kept = keepSecrets === lifetime && secrets && { [id]: secrets };
      await item.update(({ [id]: _replaced, ...others }) => ({ ...others, ...kept }));
    }
  }
}

function removedHost(): Failed {
  return new Failed({ kind: 'refused', message: 'This host has been removed.' });
}
