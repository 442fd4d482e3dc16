import { expose } from 'comlink';
import { sheetReader } from '@/lib/features/transfer/read/sheetReader';

expose(sheetReader);
