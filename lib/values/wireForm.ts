import { isNumber, type Value } from './json';
import { isJsonDocument } from './jsonText';

/** Other scalars default to a string, as a server that reads JSON into doubles would round a bare number. */
const BARE_NUMBER_SCALARS = /^(?:Int|Float|Long|bigint|numeric|float[48]|AWSTimestamp)$|[a-z](?:Int|Float)$/;
const BIG_SCALARS = /Big(?:Int|Float)$/;
const JSON_STRING_SCALARS = /^(?:String|ID|AWSJSON|JSONString|JSONText)$/i;

/** What a schema says of the scalar that carries a value. */
export interface Carrier {
  scalar: string;
  travelsAs?: 'string' | 'number' | 'itself';
}

/** Whether a number travels bare rather than in a string. `like` is a value that the server sent. */
export function isBareNumber({ scalar, travelsAs }: Carrier, like: Value | undefined): boolean {
  if (scalar === 'String' || typeof like === 'string') return false;
  if (isNumber(like)) return true;
  return travelsAs ? travelsAs === 'number' : BARE_NUMBER_SCALARS.test(scalar) && !BIG_SCALARS.test(scalar);
}

/** Whether JSON travels as text inside a string. */
export function isJsonInString({ scalar, travelsAs }: Carrier, like: Value | undefined): boolean {
  if (travelsAs === 'itself') return false;
  const isSaidSo = travelsAs === 'string' || JSON_STRING_SCALARS.test(scalar);
  if (typeof like === 'string') return isSaidSo || isJsonDocument(like);
  return (like === undefined || like === null) && isSaidSo;
}
