import type { Header } from '@/lib/transport/headers';
import { invalidInput } from '@/lib/values/failure';

export interface CurlRequest {
  url: string;
  headers: Header[];
  body: string | undefined;
  notes: string[];
}

const LONG_NAMES: Record<string, string> = { H: 'header', b: 'cookie', u: 'user', d: 'data', F: 'form' };
const SHORT_WITH_VALUE = /^-[a-zA-Z]*?([HbudFXAeoxmwcKET])(.*)$/s;
const LONG_WITH_VALUE =
  /^--(url|header|cookie|user|oauth2-bearer|data(?:-\w+)?|json|form(?:-string)?|request|user-agent|referer|output|proxy|max-time|connect-timeout|write-out|cookie-jar|retry|cacert|cert|key|resolve)(?:=(.*))?$/s;

/** What curl's arguments say of a request. Options that only steer curl itself are passed over. */
export function curlRequestIn(words: string[]): CurlRequest {
  const request: CurlRequest = { url: '', headers: [], body: undefined, notes: [] };
  const rest = words.toReversed();
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    const [, name, attached] = LONG_WITH_VALUE.exec(word) ?? SHORT_WITH_VALUE.exec(word) ?? [];
    if (name) {
      const value = attached || rest.pop();
      if (value === undefined) throw invalidInput(`The command ends before the value of ${word}.`);
      apply(request, LONG_NAMES[name] ?? name, value);
    } else if (!word.startsWith('-') && (!request.url || /^https?:\/\//i.test(word))) {
      request.url = word;
    }
  }
  if (!request.url) throw invalidInput('The command names no address.');
  // Browsers escape the brackets that curl would take for a range.
  return { ...request, url: request.url.replace(/\\([[\]{}])/g, '$1') };
}

function apply(request: CurlRequest, option: string, value: string): void {
  const addHeader = (name: string, text: string): void =>
    void request.headers.push({ name: name.trim(), value: text.trim() });
  const addData = (data: string): void => {
    request.body = request.body === undefined ? data : `${request.body}&${data}`;
  };

  if (option === 'url') request.url = value;
  else if (option === 'cookie' && value.includes('=')) addHeader('Cookie', value);
  else if (option === 'cookie') request.notes.push(`The cookies in the file ${value} were left out.`);
  else if (option === 'oauth2-bearer') addHeader('Authorization', `Bearer ${value}`);
  else if (option === 'user') addHeader('Authorization', `Basic ${base64(value)}`);
  else if (option === 'header') {
    const [, name = '', text = ''] = /^([^:;]*)[:;]?(.*)$/s.exec(value) ?? [];
    addHeader(name, text);
  } else if (option.startsWith('form')) {
    if (value.startsWith('operations=')) addData(value.slice('operations='.length));
    else if (!value.startsWith('map='))
      request.notes.push('A file was left out. Pick it again in the variables’ form.');
  } else if (option === 'data-urlencode') {
    addData(value.replace(/=(.*)/s, (_rest, text: string) => `=${encodeURIComponent(text.toWellFormed())}`));
  } else if (/^(data|json)/.test(option)) {
    if (value.startsWith('@') && option !== 'data-raw') {
      throw invalidInput(
        `The body is in the file ${value.slice(1)}, which cannot be read from here. Put its text in the command.`,
      );
    }
    addData(value);
  }
}

function base64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));
}
