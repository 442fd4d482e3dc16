import { KEYS } from '@/lib/features/stored/keys';
import type { Host } from '@/lib/session/host/host';
import type { Proof, Token } from '@/lib/session/signIn/token';
import type { Format } from '@/lib/session/store/format';
import type { SignInState } from '@/lib/session/store/Store';
import { z } from '@/lib/session/store/zod';
import type { Failure } from '@/lib/values/failure';
import { isObject } from '@/lib/values/json';
import { type Item, storedItem } from './item';

/** `binding` is a digest of the origin and the settings that it is good for. */
type Bound = SignInState & { binding: string };

interface Held {
  place: string;
  item: Item<Bound | null>;
  bound: Bound;
}

const BOUND: Format<Bound | null> = {
  schema: z
    .object({
      binding: z.string(),
      token: z
        .object({
          value: z.string(),
          obtainedAt: z.number(),
          expiresAt: z.number().nullable(),
          refreshToken: z.string().nullable(),
          headers: z.array(z.object({ name: z.string(), value: z.string() })).optional(),
          proof: z.custom<Proof>(isObject).optional(),
        })
        .nullable(),
      halt: z.object({ revision: z.int(), failure: z.custom<Failure>(isObject) }).nullable(),
    })
    .nullable(),
};

const SIGNED_OUT: SignInState = { token: null, halt: null };

/** Lets one piece of work at a time read and replace a host's token. */
export function withTokenLock<T>(hostId: string, work: () => Promise<T>): Promise<T> {
  return navigator.locks.request(`signIn:${hostId}`, work);
}

/** The state under settings that may not have been saved. Nothing is changed. */
export async function peekSignInState(host: Host): Promise<SignInState> {
  const { match } = await survey(host);
  return match?.bound ?? SIGNED_OUT;
}

/** A saved host's state. It is moved to where the host wants its secrets, and one for other settings goes. */
export async function readSignInState(host: Host): Promise<SignInState> {
  const { held, match } = await survey(host);
  if (match && match.place !== host.keepSecrets) await writeSignInState(host, match.bound);
  for (const { place, item } of held) {
    const isHome = match && place === host.keepSecrets;
    const awaitsItsHost = place === 'offered' && match?.place !== place;
    if (!isHome && !awaitsItsHost) await item.remove();
  }
  return match?.bound ?? SIGNED_OUT;
}

export async function writeSignInState(host: Host, state: SignInState): Promise<void> {
  const binding = await bindingOf(host);
  await itemsOf(host.id)[host.keepSecrets].update(() => ({ ...state, binding }));
}

/** Keeps a token obtained from a form off the disk, until a saved host has the same settings. */
export async function offerToken(host: Host, token: Token): Promise<void> {
  const binding = await bindingOf(host);
  // A host that has never been saved is in no list, and is not a removed one for that.
  const ownerId = host.revision === 0 ? null : host.id;
  const offered = storedItem('session', KEYS.offeredToken(host.id), BOUND, null, ownerId);
  await offered.update(() => ({ token, halt: null, binding }));
}

export async function forgetTokensOf(hostId: string): Promise<void> {
  await withTokenLock(hostId, () => Promise.all(Object.values(itemsOf(hostId)).map((item) => item.remove())));
}

/** All that is stored for a host, and the newest of it that is good for these settings. */
async function survey(host: Host): Promise<{ held: Held[]; match: Held | undefined }> {
  const binding = await bindingOf(host);
  const all = await Promise.all(
    Object.entries(itemsOf(host.id)).map(async ([place, item]) => ({
      place,
      item,
      bound: await item.read(),
    })),
  );
  const held = all.filter((one): one is Held => one.bound !== null);
  return { held, match: held.find(({ bound }) => bound.binding === binding) };
}

/** The newest first. */
function itemsOf(hostId: string): Record<'offered' | Host['keepSecrets'], Item<Bound | null>> {
  return {
    offered: storedItem('session', KEYS.offeredToken(hostId), BOUND, null),
    always: storedItem('local', KEYS.token(hostId), BOUND, null),
    'until the browser closes': storedItem('session', KEYS.token(hostId), BOUND, null),
  };
}

async function bindingOf({ endpoint, signIn }: Host): Promise<string> {
  // Sorted, as storage keeps neither the order of keys nor those that are undefined.
  const text = JSON.stringify([new URL(endpoint).origin, signIn], (_key, value) =>
    isObject(value)
      ? Object.entries(value)
          .filter(([, member]) => member !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
