import {
  getBOMEncoding,
  labelToName,
  legacyHookDecode,
  TextDecoder,
} from '@exodus/bytes/encoding-browser.js';
import { Failed, invalidInput } from './failure';

/** Text in UTF-8 or the named encoding, unless a byte order mark names another. Nothing is guessed or replaced. */
export function decodeText(
  bytes: Uint8Array,
  encoding = 'utf-8',
  advice = 'Save the file as UTF-8.',
): string {
  const name = labelToName(getBOMEncoding(bytes) ?? encoding);
  if (!name || name === 'replacement')
    throw invalidInput(
      `No encoding is named ${encoding}. Try windows-1252, windows-1250, utf-16le or shift_jis.`,
    );
  try {
    return new TextDecoder(name, { fatal: true }).decode(bytes);
  } catch {
    const [sound = ''] = previewText(bytes, name).split('\ufffd', 1);
    const line = sound.split(/\r\n?|\n/).length;
    throw new Failed({ kind: 'invalid input', message: `Line ${line} is not ${name} text. ${advice}`, line });
  }
}

/** Only to show: what does not fit becomes a replacement character. */
export function previewText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}
