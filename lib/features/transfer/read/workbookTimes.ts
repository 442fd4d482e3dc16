const FORMAT = /<(?:\w+:)?numFmt\b[^<>]*>/g;
const CELL_STYLES = /<(?:\w+:)?cellXfs\b.*?<\/(?:\w+:)?cellXfs>/s;
const STYLE = /<(?:\w+:)?xf\b[^<>]*>/g;
const CELL_WITH_VALUE =
  /<((?:\w+:)?c) ([^<>]*[^/<>])>((?:<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/(?:\w+:)?f>))?<(?:\w+:)?v>)([^<]+)/g;
const DAY_MS = 86_400_000;

/** A time of day, or a length of time whose hours go on past 24. */
type TimeStyle = 'clock' | 'duration';

const BUILT_IN: Record<string, TimeStyle> = {
  18: 'clock',
  19: 'clock',
  20: 'clock',
  21: 'clock',
  45: 'clock',
  46: 'duration',
  47: 'clock',
};

/** By a style's number, those that show a time with no day. */
export function timeStylesIn(stylesXml: string): (TimeStyle | undefined)[] {
  const formats = new Map(
    [...stylesXml.matchAll(FORMAT)].map(([tag]) => [
      attributeOf(tag, 'numFmtId'),
      attributeOf(tag, 'formatCode') ?? '',
    ]),
  );
  return [...(CELL_STYLES.exec(stylesXml)?.[0] ?? '').matchAll(STYLE)].map(([tag]) => {
    const id = attributeOf(tag, 'numFmtId') ?? '';
    const code = formats.get(id);
    return code === undefined ? BUILT_IN[id] : timeStyleOf(code);
  });
}

/** A sheet with its times and ISO dates as text. The reader would give them a day, or this machine's zone. */
export function withTimesAsText(sheetXml: string, styles: (TimeStyle | undefined)[]): string {
  if (!styles.some(Boolean) && !/\bt=["']d["']/.test(sheetXml)) return sheetXml;
  return sheetXml.replace(CELL_WITH_VALUE, (cell, name, attributes: string, opening, value: string) => {
    const [type = 'n', style] = [attributeOf(attributes, 't'), styles[Number(attributeOf(attributes, 's'))]];
    const text =
      type === 'd' ? isoText(value, style) : type === 'n' && style && timeText(Number(value), style);
    return text ? `<${name} ${attributes.replace(/\bt=["']\w+["']/, '')} t="str">${opening}${text}` : cell;
  });
}

function timeStyleOf(code: string): TimeStyle | undefined {
  if (/\[(h+|m+|s+)\]/i.test(code)) return 'duration';
  const letters = code.replace(/&quot;.*?&quot;|\[.*?\]|\\.|AM\/PM|General/gi, '');
  return /[hs]/i.test(letters) && !/[dy]/i.test(letters) ? 'clock' : undefined;
}

function timeText(days: number, style: TimeStyle): string {
  const ms = Math.round(Math.abs(days) * DAY_MS);
  const clock = new Date(ms % DAY_MS).toISOString().slice(11, -1).replace('.000', '');
  if (style === 'clock') return clock;
  return `${days < 0 ? '-' : ''}${String(Math.floor(ms / 3_600_000)).padStart(2, '0')}${clock.slice(2)}`;
}

/** A workbook's dates have no zone, though some programs write a `Z`. */
function isoText(value: string, style: TimeStyle | undefined): string {
  const text = value.replace(/(\.0+)?Z?$/, '');
  return style === 'clock' ? text.replace(/^.*T/, '') : text.replace(/^T|T00:00:00$/, '');
}

function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`(?:^|\\s)${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}
