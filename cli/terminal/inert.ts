/** Text from a host without the control characters that a terminal would obey. */
export function inert(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}
