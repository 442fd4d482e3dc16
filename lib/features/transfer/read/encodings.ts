import { previewText } from '@/lib/values/decodeText';

/** What spreadsheets and older programs save text in, by where they are used. */
export const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  'iso-8859-2': 'Central European, ISO',
  'iso-8859-15': 'Western European, ISO',
  macintosh: 'Older Macs',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'utf-16le': 'Unicode, as Windows saves it',
  'utf-16be': 'Unicode, big-endian',
};

const SAMPLE_BYTES = 20_000_000;
const SAMPLE_LINES = 5;
const AROUND = { before: 40, length: 120 };

/** The line that did not fit, and the first that have more than ASCII, each cut to where that begins. */
export async function sampleLines(
  file: Blob,
  encoding: string,
  line: number,
): Promise<{ number: number; text: string }[]> {
  const bytes = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  const lines = previewText(bytes, encoding).split(/\r\n?|\n/);
  const startOf = (text: string): number => text.search(/[^\t -~]/);
  const telling = [...lines.keys()].filter((index) => startOf(lines[index] ?? '') !== -1);
  const chosen = [...new Set([line - 1, ...telling.slice(0, SAMPLE_LINES)])].filter(
    (index) => index < lines.length,
  );
  return chosen
    .slice(0, SAMPLE_LINES)
    .sort((a, b) => a - b)
    .map((index) => {
      const text = lines[index] ?? '';
      const start = Math.max(0, startOf(text) - AROUND.before);
      return { number: index + 1, text: text.slice(start, start + AROUND.length) };
    });
}
