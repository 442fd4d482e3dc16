import { decodeText } from '@/lib/values/decodeText';
import { Failed, invalidInput } from '@/lib/values/failure';
import { checkSize } from './limits';
import { readDelimited } from './readDelimited';
import { readJson } from './readJson';
import type { Sheet } from './sheet';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const GZIP = [0x1f, 0x8b];
/** Text copied from a chat or a README. Its first line stays, empty, so that rows keep their numbers. */
const CODE_FENCE = /^```\w*\r?\n(.*)\n```\s*$/s;
/** A header can start with a bracket, as in `[id],[name]`, but not with what follows one in JSON. */
const JSON_START = /^\s*(?:\[\s*(?:[[\]{"\d/]|$)|\{|\/[/*])/;

/** Reads a file by its content, whatever its name. `fieldNames` help to find its header. */
export async function readSheet(bytes: Uint8Array, fieldNames: string[], encoding?: string): Promise<Sheet> {
  checkSize(bytes.length);
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(ZIP)) return (await import('./readWorkbook')).readWorkbook(bytes, fieldNames);
  if (startsWith(GZIP)) throw invalidInput('The file is compressed. Unpack it first.');
  if (startsWith(OLD_OFFICE)) {
    throw invalidInput('The file is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.');
  }

  // DOS programs end a file with Ctrl+Z.
  const text = decodeText(bytes, encoding, 'Name the file’s encoding, or save it as UTF-8.')
    .replace(/^\ufeff+/, '')
    .replace(/\cZ\s*$/, '')
    .replace(CODE_FENCE, '\n$1');
  if (text.includes('\0')) {
    const message =
      'The file holds NUL bytes, so it is UTF-16 without a byte order mark, is damaged, or is not CSV, TSV, JSON or xlsx.';
    throw new Failed({ kind: 'invalid input', message, line: 1 });
  }
  return JSON_START.test(text) ? readJson(text, fieldNames) : readDelimited(text, fieldNames);
}
