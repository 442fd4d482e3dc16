import { defineBackground } from 'wxt/utils/define-background';
import { startWorker } from '@/lib/extension/startWorker';

// Not a module, so that it is built as one file of its own and shares no chunk with the pages.
export default defineBackground(startWorker);
