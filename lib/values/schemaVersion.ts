/** The response header in which `graphdeck serve` names its schema. A new value means a new schema. */
export const SCHEMA_VERSION_HEADER = 'graphdeck-schema';
