import { useState } from 'react';
import { automaticNameOf, type Host, hasAutomaticName } from '@/lib/session/host/host';
import { hostProblem } from '@/lib/session/host/hostHeaders';
import { holdsCredentials, readAddress, withAddress } from '@/lib/transport/address';
import { messageOf } from '@/lib/values/failure';

/** A host as it is typed: its endpoint is still an address and a path, and an automatic name is empty. */
export type HostFormValues = Host & { address: string; path: string };

export interface HostFormState {
  values: HostFormValues;
  change(changes: Partial<HostFormValues>): void;
  /** Moves the credentials in the typed address to fields that mask them. */
  hideCredentials(): void;
  endpoint: string | undefined;
  addressProblem: string | undefined;
  /** The host as typed, once its address can be read. */
  typed: Host | undefined;
  /** The host to save, unless something typed is wrong. */
  host: Host | undefined;
}

export function useHostForm(initial: Host): HostFormState {
  const [values, setValues] = useState<HostFormValues>(() => {
    const name = hasAutomaticName(initial) ? '' : initial.name;
    return withCredentialsHidden({ ...initial, name, address: initial.endpoint, path: '' });
  });
  const form = {
    values,
    change: (changes: Partial<HostFormValues>) => setValues((before) => ({ ...before, ...changes })),
    hideCredentials: () => setValues(withCredentialsHidden),
  };

  const { address, path, ...others } = values;
  try {
    const typed = tidied(withAddress(others, readAddress(address, path)));
    const host = hostProblem(typed) ? undefined : typed;
    return { ...form, endpoint: typed.endpoint, addressProblem: undefined, typed, host };
  } catch (error) {
    return {
      ...form,
      endpoint: undefined,
      addressProblem: messageOf(error),
      typed: undefined,
      host: undefined,
    };
  }
}

function withCredentialsHidden(values: HostFormValues): HostFormValues {
  try {
    const read = readAddress(values.address, values.path);
    return holdsCredentials(read)
      ? { ...withAddress(values, read), address: read.endpoint, path: '' }
      : values;
  } catch {
    // An address that cannot be read stays as typed, to be mended.
    return values;
  }
}

function tidied(host: Host): Host {
  return {
    ...host,
    name: host.name.trim() || automaticNameOf(host.endpoint),
    clientName: host.clientName?.trim() || null,
    secretParameters: host.secretParameters.map(({ name, value }) => ({ name, value: value.trim() })),
    headers: host.headers
      .map(({ name, value }) => ({ name: name.trim(), value: value.trim() }))
      .filter(({ name, value }) => name || value),
  };
}
