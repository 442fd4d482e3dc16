import { parseExact } from '@/lib/values/exactJson';

/** Sends a request body exactly as it is written. */
export function post(endpoint: string, body: string, headers = {}) {
  return fetch(endpoint, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
}

/** Variables can be JSON text, for numbers that JavaScript cannot spell. Such numbers come back tagged. */
export async function ask(endpoint: string, query: string, variables: object | string = {}) {
  const text = typeof variables === 'string' ? variables : JSON.stringify(variables);
  const response = await post(endpoint, `{"query":${JSON.stringify(query)},"variables":${text}}`);
  return JSON.parse(JSON.stringify(parseExact(await response.text())));
}

export function clientFor(endpoint: string) {
  return {
    /** The value of the operation's first field, which must succeed. */
    async get(query: string, variables?: object | string) {
      const { data, errors } = await ask(endpoint, query, variables);
      if (errors) throw new Error(JSON.stringify(errors));
      return data[Object.keys(data)[0]];
    },
    /** The first error's message and extensions. There must be one. */
    async failure(query: string, variables?: object | string) {
      const { data, errors } = await ask(endpoint, query, variables);
      if (!errors) throw new Error(`Expected an error, and got ${JSON.stringify(data)}`);
      return { message: errors[0].message, ...errors[0].extensions };
    },
  };
}
