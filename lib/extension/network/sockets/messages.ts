/** The name of the Port between the worker and the hidden document that holds its sockets. */
export const SOCKETS_PORT = 'sockets';

export type SocketCommand = { type: 'send'; text: string } | { type: 'close'; code: number };

export type SocketReport =
  | { type: 'opened'; protocol: string }
  | { type: 'message'; data: string }
  | { type: 'closed'; code: number; reason: string };

/** What a socket reports that failed, or was cut off. */
export const LOST: SocketReport = { type: 'closed', code: 1006, reason: '' };

/** Opens a socket that tells `report` of its events, and gives the function that commands it. */
export type Connect = (
  url: string,
  protocols: string[],
  report: (event: SocketReport) => void,
) => (command: SocketCommand) => void;

export type ToDocument = (SocketCommand | { type: 'open'; url: string; protocols: string[] }) & {
  id: string;
};
export type FromDocument = SocketReport & { id: string };
