import { relaySockets } from '@/lib/worker/sockets/relaySockets';

relaySockets();
