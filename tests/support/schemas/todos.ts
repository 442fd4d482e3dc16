export const TODOS = `
  type Todo { id: ID!, title: String, done: Boolean }
  input TodoInput { title: String, done: Boolean }
  type Query { todos: [Todo], todo(id: ID!): Todo }
  type Mutation {
    createTodo(data: TodoInput!): Todo
    updateTodo(id: ID!, data: TodoInput!): Todo
    deleteTodo(id: ID!): Todo
    signIn(email: String!, password: String!): String
  }`;

export const todosOf = (length: number) =>
  Array.from({ length }, (_, index) => ({ id: `${index + 1}`, title: `Todo ${index + 1}`, done: false }));

/** A well-behaved API. `todos` is its store, and `tokens` are those that it has given out. */
export function todoList(count = 3) {
  const todos = todosOf(count);
  const tokens = [];
  let lastId = count;
  const todo = ({ id }) => todos.find((one) => one.id === id);
  const rootValue = {
    todos: () => todos,
    todo,
    createTodo: ({ data }) => todos[todos.push({ id: `${++lastId}`, title: null, done: null, ...data }) - 1],
    updateTodo: ({ id, data }) => Object.assign(todo({ id }), data),
    deleteTodo: ({ id }) => todos.splice(todos.indexOf(todo({ id })), 1)[0],
    signIn({ password }) {
      if (password !== 'right-password') throw new Error('Wrong password');
      return tokens[tokens.push(`token-number-${tokens.length + 1}`) - 1];
    },
  };
  return { todos, tokens, rootValue };
}

export const SIGN_IN = {
  type: 'operation',
  document: 'mutation ($email: String!, $password: String!) { signIn(email: $email, password: $password) }',
  variables: { email: 'ada@example.com', password: 'right-password' },
  tokenIn: 'result',
  tokenAt: 'signIn',
  sendAs: { name: 'Authorization', value: 'Bearer {token}' },
};
