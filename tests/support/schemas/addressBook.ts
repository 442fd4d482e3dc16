export const ADDRESS_BOOK = `
  type Meta { key: String!, value: String }
  type Address { id: ID!, street: String, city: String, phone: String, metadata: [Meta!], updatedAt: String }
  input MetaInput { key: String!, value: String }
  input AddressInput { street: String, city: String, phone: String, metadata: [MetaInput!] }
  type Query { addresses: [Address], address(id: ID!): Address }
  type Mutation { addressUpdate(id: ID!, input: AddressInput!): Address }`;

export const addressNumber = (id: number) => ({
  id: `${id}`,
  street: `${id} Mill Lane`,
  city: 'Ayr',
  phone: `0100 ${id}`,
  metadata: [
    { key: 'a', value: '1' },
    { key: 'b', value: '2' },
  ],
});

/** An update that erases what it is not sent, although its inputs are optional. It can add metadata, but remove none. */
export function addressBook(count = 1) {
  const addresses = Array.from({ length: count }, (_, index) => addressNumber(index + 1));
  let clock = 0;
  const shown = (address) => address && { ...address, updatedAt: `${clock}` };
  const rootValue = {
    addresses: () => addresses.map(shown),
    address: ({ id }) => shown(addresses[id - 1]),
    addressUpdate({ id, input: { street = null, city = null, phone = null, metadata = [] } }) {
      const entries = [...addresses[id - 1].metadata, ...metadata].map((entry) => [entry.key, { ...entry }]);
      addresses[id - 1] = { id, street, city, phone, metadata: [...new Map(entries).values()] };
      clock++;
      return shown(addresses[id - 1]);
    },
  };
  return { addresses, rootValue };
}
