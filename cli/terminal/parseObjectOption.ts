import { parseExact } from '@/lib/values/exactJson';
import { invalidInput, messageOf } from '@/lib/values/failure';
import { isObject, type JsonObject } from '@/lib/values/json';
import { plainJson } from '@/lib/values/jsonText';

/** The value of an option that takes a JSON object. */
export function parseObjectOption(option: string, text = '{}'): JsonObject {
  try {
    const json = parseExact(plainJson(text));
    if (isObject(json)) return json;
  } catch (error) {
    throw invalidInput(`${option} is not JSON: ${messageOf(error)}.`);
  }
  throw invalidInput(`${option} must be a JSON object, such as {"id": 1}.`);
}
