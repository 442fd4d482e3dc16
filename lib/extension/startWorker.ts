import { browser } from 'wxt/browser';
import { backupHandlers } from './handlers/backup';
import { hostHandlers } from './handlers/hosts';
import { jobHandlers } from './handlers/jobs';
import { operationHandlers } from './handlers/operations';
import { pinHandlers } from './handlers/pins';
import { schemaHandlers } from './handlers/schema';
import { settingsHandlers } from './handlers/settings';
import { signInHandlers } from './handlers/signIn';
import { stagedHandlers } from './handlers/staged';
import { storedDataHandlers } from './handlers/stored';
import { watchHandlers } from './handlers/watch';
import { workbenchHandlers } from './handlers/workbench';
import { writeHandlers } from './handlers/writes';
import { answerCall, type HandlersOf } from './messaging/answerCall';
import type { Calls } from './messaging/calls';
import { isOwnPage } from './messaging/isOwnPage';
import { SOCKETS_PORT } from './network/sockets/messages';
import { settleUnfinishedWrite } from './storage/writeTogether';
import { keepAliveDuring } from './worker/keepAlive';
import { createServices } from './worker/services';
import { welcome } from './worker/welcome';

/** Adds its listeners before any await: the event that woke the worker is lost otherwise. */
export function startWorker(): void {
  settleUnfinishedWrite().catch(console.error);
  const services = createServices();
  services.hosts.finishRemovals().catch(console.error);
  const handlers: HandlersOf<Calls> = {
    ...hostHandlers(services),
    ...operationHandlers(services),
    ...writeHandlers(services),
    ...stagedHandlers(),
    ...storedDataHandlers(services),
    ...schemaHandlers(services),
    ...settingsHandlers(services),
    ...pinHandlers(services),
    ...backupHandlers(services),
    ...signInHandlers(services),
    ...jobHandlers(services),
    ...watchHandlers(services),
    ...workbenchHandlers(services),
  };

  browser.runtime.onConnect.addListener((port) => {
    if (!isOwnPage(port.sender)) port.disconnect();
    else if (port.name === SOCKETS_PORT) services.socketRelay.accept(port);
    else keepAliveDuring(answerCall(port, handlers));
  });
  // The one channel that a web page has, through the relay in a watched tab. It can only report requests.
  browser.runtime.onMessage.addListener((message, sender, answer) => {
    if (isOwnPage(sender)) return false;
    services.watcher.receive(message, sender).then(answer, () => answer(undefined));
    return true;
  });
  // The snapshot's format may have changed with the release.
  browser.runtime.onInstalled.addListener(() => services.hosts.publish());
  // Some hosts' secrets went with the last session.
  browser.runtime.onStartup.addListener(() => services.hosts.publish());
  browser.runtime.onInstalled.addListener(({ reason }) => welcome(reason));
}
