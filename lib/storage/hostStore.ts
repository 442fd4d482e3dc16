import { Failed, invalidInput } from '../failure';
import { type Host, type HostList, type HostState, hasSecrets, withoutSecrets } from '../hosts/host';
import { hostProblem } from '../hosts/hostHeaders';
import { HOST_STATES, HOSTS, SECRETS, type Secrets } from './hostFormats';
import { isRemoved, unlessRemoved, writesUnderWay } from './hostWrites';
import { storedItem } from './item';
import { KEYS } from './keys';
import { forgetRemoval, noteRemoval, removeHostData, unfinishedRemovals } from './removeHostData';
import { writeSnapshot } from './snapshot';
import { takeSnapshot } from './takeSnapshot';

/** While a host's state stays the same, it is stored no more often than this. */
const STATE_INTERVAL_MS = 30_000;

/** The configured hosts. Their secrets are stored apart, so that the list can be shown and exported. */
export class HostStore {
  readonly #hosts = storedItem('local', KEYS.hosts, HOSTS, { hosts: [], activeId: null });
  readonly #states = storedItem('local', KEYS.hostStates, HOST_STATES, {});
  readonly #secrets = {
    always: storedItem('local', KEYS.secrets, SECRETS, {}),
    'until the browser closes': storedItem('session', KEYS.secrets, SECRETS, {}),
  };
  readonly #removals = new Map<string, AbortController>();

  async list(): Promise<HostList> {
    const [list, states] = await Promise.all([this.#hosts.read(), this.#states.read()]);
    return { ...list, states };
  }

  /** A host with its secrets, unless they went with the last browser session. */
  async read(hostId: string): Promise<{ host: Host; lacksSecrets: boolean }> {
    const host = (await this.#hosts.read()).hosts.find(({ id }) => id === hostId);
    if (!host) throw removedHost();
    if (!hasSecrets(host)) return { host, lacksSecrets: false };

    const secrets = (await this.#secrets[host.keepSecrets].read())[hostId];
    if (secrets?.origin !== new URL(host.endpoint).origin) return { host, lacksSecrets: true };
    return { host: { ...host, headers: secrets.headers, signIn: secrets.signIn }, lacksSecrets: false };
  }

  async save(edited: Host): Promise<Host> {
    const problem = hostProblem(edited);
    if (problem) throw invalidInput(problem);

    const host = { ...edited, revision: edited.revision + 1 };
    await this.#hosts.update(async ({ hosts, activeId }) => {
      const index = hosts.findIndex(({ id }) => id === host.id);
      // Its form may still be open in another tab.
      if (index === -1 && edited.revision > 0) throw removedHost();
      if (index !== -1 && hosts[index]?.revision !== edited.revision) {
        const message =
          'This host was changed in another tab, so nothing was saved. Open it again to see how.';
        throw new Failed({ kind: 'refused', message });
      }
      await this.#keepSecrets(host.id, host);
      const listed = withoutSecrets(host);
      return {
        hosts: index === -1 ? [...hosts, listed] : hosts.with(index, listed),
        activeId: activeId ?? host.id,
      };
    });
    await this.#forgetState(host.id);
    return host;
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
      await this.#keepSecrets(hostId, undefined);
      await this.#forgetState(hostId);
      await removeHostData(hostId);
    }
    await forgetRemoval(hostId);
  }

  async #forgetState(hostId: string): Promise<void> {
    await this.#states.update(({ [hostId]: _forgotten, ...others }) => others);
    await this.publish();
  }

  async #keepSecrets(hostId: string, host: Host | undefined): Promise<void> {
    for (const [lifetime, item] of Object.entries(this.#secrets)) {
      const kept = host?.keepSecrets === lifetime && hasSecrets(host) && { [hostId]: secretsOf(host) };
      await item.update(({ [hostId]: _replaced, ...others }) => ({ ...others, ...kept }));
    }
  }
}

function removedHost(): Failed {
  return new Failed({ kind: 'refused', message: 'This host has been removed.' });
}

function secretsOf({ endpoint, headers, signIn }: Host): Secrets {
  return { origin: new URL(endpoint).origin, headers, signIn };
}
