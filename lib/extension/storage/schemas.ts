import { EARLIER_SCHEMAS, MODELS, SCHEMAS } from '@/lib/features/stored/specs/schemas';
import { Table } from './table';

export const schemas = new Table(SCHEMAS);
export const models = new Table(MODELS);
export const earlierSchemas = new Table(EARLIER_SCHEMAS);
