import { EARLIER_SCHEMAS, MODELS, SCHEMAS } from '@/lib/features/stored/specs/schemas';
import { RecordTable } from './RecordTable';

export const schemas = new RecordTable(SCHEMAS);
export const models = new RecordTable(MODELS);
export const earlierSchemas = new RecordTable(EARLIER_SCHEMAS);
