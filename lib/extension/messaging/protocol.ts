import type { Failure } from '@/lib/values/failure';

/** A call's types. It may give any number of interim answers before its output. */
export interface WorkerCall<Input, Output, Interim = never> {
  input: Input;
  output: Output;
  interim: Interim;
}

/** The input of a call that concerns one host. */
export type OnHost<Input = unknown> = { hostId: string } & Input;

export type CallMap<Calls> = { [Name in keyof Calls]: WorkerCall<unknown, unknown, unknown> };

export type Request = { type: 'call'; name: string; input: unknown } | { type: 'cancel' };

export type Reply =
  | { type: 'interim'; value: unknown }
  | { type: 'output'; value: unknown }
  | { type: 'failure'; failure: Failure };

/** The part of a runtime Port that is used. Each call has a port to itself. */
export interface Port<Incoming, Outgoing> {
  postMessage(message: Outgoing): void;
  disconnect(): void;
  onMessage: { addListener(listener: (message: Incoming) => void): void };
  onDisconnect: { addListener(listener: () => void): void };
}
