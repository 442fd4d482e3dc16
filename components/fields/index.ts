export { FieldList } from './FieldList';
export { FilterInput } from './FilterInput';
export { InlineInput } from './InlineInput';
export { type FieldsEnvironment, FieldsProvider, type RecordPage } from './shared/FieldsProvider';
export type { Kinds } from './shared/formContext';
export { ValueCell } from './ValueCell';
export { ValueView } from './ValueView';
