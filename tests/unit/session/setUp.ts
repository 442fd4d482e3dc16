import { fetchFrom } from '../../support/memoryStore';
import { apiOf } from '../../support/schemas/api';
import { TODOS, todoList } from '../../support/schemas/todos';
import { openSession } from '../../support/session';

/** A session on the to-do API. `intercept` can answer a request in the server's place, or hold it up. */
export async function todoSession({ count = 3, ...options } = {}) {
  const { todos, tokens, rootValue } = todoList(count);
  const { schema, execute } = apiOf(TODOS, rootValue);
  const api = { todos, tokens, intercept: async (_init) => undefined };
  const fetch = async (url, init) => (await api.intercept(init)) ?? fetchFrom(execute)(url, init);
  return { api, session: await openSession(schema, fetch, options) };
}
