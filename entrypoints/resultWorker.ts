import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { resultReader } from '@/lib/features/workbench/result/resultReader';

export default defineUnlistedScript(() => expose(resultReader));
