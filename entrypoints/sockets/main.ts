import { relaySockets } from '@/lib/extension/network/sockets/relaySockets';

relaySockets();
