import { CHANGES } from '@/lib/session/journal/changesTable';
import { Table } from './table';

export const changes = new Table(CHANGES);
