import type { Connect } from './messages';

/** Opens a socket from the code's own context. */
export const connectDirectly: Connect = (url, protocols, report) => {
  const socket = new WebSocket(url, protocols);
  socket.onopen = () => report({ type: 'opened', protocol: socket.protocol });
  socket.onmessage = ({ data }) => report({ type: 'message', data: String(data) });
  socket.onclose = ({ code, reason }) => report({ type: 'closed', code, reason });
  return (command) => (command.type === 'send' ? socket.send(command.text) : socket.close(command.code));
};
