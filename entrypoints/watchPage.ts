import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { observePage } from '@/lib/extension/watch/page/observePage';

export default defineUnlistedScript({ globalName: false, main: observePage });
