export const ORDERS = `
  type Order { id: ID!, note: String, lines: [Line!]!, labels: [OrderLabel!]! }
  type Line { id: ID!, order: Order!, product: Product!, quantity: Int!, position: Int }
  type Product { id: ID!, name: String! }
  type Label { id: ID!, name: String! }
  type OrderLabel { id: ID!, order: Order!, label: Label! }
  input OrderInput { note: String }
  input LineInput { orderId: ID!, productId: ID!, quantity: Int!, position: Int }
  input LinePatch { quantity: Int, position: Int }
  input OrderLabelInput { orderId: ID!, labelId: ID! }
  type Query {
    orders: [Order!]!, order(id: ID!): Order
    lines: [Line!]!, line(id: ID!): Line
    products: [Product!]!, product(id: ID!): Product
    labels: [Label!]!, label(id: ID!): Label
    orderLabels: [OrderLabel!]!, orderLabel(id: ID!): OrderLabel
  }
  type Mutation {
    createOrder(input: OrderInput!): Order, updateOrder(id: ID!, input: OrderInput!): Order, deleteOrder(id: ID!): Boolean
    createLine(input: LineInput!): Line, updateLine(id: ID!, input: LinePatch!): Line, deleteLine(id: ID!): Boolean
    createOrderLabel(input: OrderLabelInput!): OrderLabel, deleteOrderLabel(id: ID!): Boolean
  }`;

/** Orders whose lines and labels each take a mutation of their own. It refuses a quantity below 1, and an orphan. */
export function orderBook() {
  const tables = {
    order: [],
    line: [],
    orderLabel: [],
    product: ['Tea', 'Jam'].map((name, index) => ({ id: `${index + 1}`, name })),
    label: [{ id: '1', name: 'Gift' }],
  };
  let lastId = 10;
  const find = (table, id) => tables[table].find((row) => row.id === id);
  const partsOf = (table, id) => tables[table].filter(({ orderId }) => orderId === id);
  const shown = (row) =>
    row && {
      ...row,
      order: () => shown(find('order', row.orderId)),
      product: () => find('product', row.productId),
      label: () => find('label', row.labelId),
      lines: () => partsOf('line', row.id).map(shown),
      labels: () => partsOf('orderLabel', row.id).map(shown),
    };

  const rootValue = {};
  for (const table of Object.keys(tables)) {
    const type = table[0].toUpperCase() + table.slice(1);
    Object.assign(rootValue, {
      [table]: ({ id }) => shown(find(table, id)),
      [`${table}s`]: () => tables[table].map(shown),
      [`update${type}`]: ({ id, input }) => shown(Object.assign(find(table, id), input)),
      [`create${type}`]({ input }) {
        if (input.quantity < 1) throw new Error('The quantity must be positive.');
        return shown(tables[table][tables[table].push({ id: `${++lastId}`, ...input }) - 1]);
      },
      [`delete${type}`]({ id }) {
        if (partsOf('line', id).length + partsOf('orderLabel', id).length > 0)
          throw new Error('It is in use.');
        return tables[table].splice(tables[table].indexOf(find(table, id)), 1).length === 1;
      },
    });
  }
  return { tables, rootValue, written: () => [...tables.order, ...tables.line, ...tables.orderLabel] };
}
