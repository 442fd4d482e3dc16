import type { HandlersOf } from '../messaging/answerCall';
import type { WorkbenchCalls } from '../messaging/workbenchCalls';
import { schemas } from '../storage/schemas';
import type { Services } from '../worker/services';
import { workbenchLibraryHandlers } from './workbenchLibrary';
import { workbenchRequestHandlers } from './workbenchRequests';
import { workbenchTabHandlers } from './workbenchTabs';

export function workbenchHandlers(services: Services): HandlersOf<WorkbenchCalls> {
  return {
    ...workbenchRequestHandlers(services),
    ...workbenchTabHandlers(services),
    ...workbenchLibraryHandlers(services),

    async 'schema.text'({ hostId }) {
      const [{ host }, stored] = await Promise.all([services.hosts.read(hostId), schemas.get(hostId)]);
      return stored?.endpoint === host.endpoint ? stored.text : null;
    },
  };
}
