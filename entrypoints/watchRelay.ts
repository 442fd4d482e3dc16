import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { relayReports } from '@/lib/extension/watch/page/relayReports';

export default defineUnlistedScript({ globalName: false, main: relayReports });
