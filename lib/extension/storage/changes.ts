import { CHANGES } from '@/lib/session/journal/changesTable';
import { RecordTable } from './RecordTable';

export const changes = new RecordTable(CHANGES);
