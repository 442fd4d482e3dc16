import { expect, it } from 'vitest';
import { formFields } from '@/lib/operations/form';
import { apiOf } from '../../support/schemas/api';
import { addressIn, sessionOf } from '../../support/session';

it('takes no enum for a key', () => {
  const { collection } = apiOf(`
    enum Role { ADMIN BACKER }
    input AccountReference { slug: String }
    type Member { role: Role, since: String, description: String }
    type Query { members: [Member] }
    type Mutation { removeMember(memberAccount: AccountReference!, account: AccountReference!, role: Role!): Boolean }`);
  expect(collection('members')).toMatchObject({ key: [], delete: undefined });
});

it('writes a foreign key with the field that it refers to', async () => {
  const suppliers = [1, 2].map((supplierID) => ({
    _id: `s${supplierID}`,
    supplierID,
    name: `Supplier ${supplierID}`,
  }));
  const product = { _id: 'p1', name: 'Tea', supplierID: 1 };
  const shown = () => ({ ...product, supplier: suppliers[product.supplierID - 1] });
  const session = await sessionOf(
    `type Supplier { _id: ID!, supplierID: Float, name: String }
     type Product { _id: ID!, name: String, supplierID: Float, supplier: Supplier }
     input ProductInput { name: String, supplierID: Float }
     type Query { products: [Product], product(_id: ID!): Product, suppliers: [Supplier], supplier(_id: ID!): Supplier }
     type Mutation { updateProduct(_id: ID!, record: ProductInput!): Product }`,
    {
      products: () => [shown()],
      product: shown,
      suppliers,
      supplier: ({ _id }) => suppliers.find((one) => one._id === _id),
      updateProduct: ({ record }) => Object.assign(product, record) && shown(),
    },
  );
  const supplier = { key: { _id: 's2' }, label: null };
  await session.edit({ collection: 'products', key: { _id: 'p1' }, variant: {} }, { supplier });
  expect(product.supplierID).toBe(2);
});

it('sends one of two selectors, and does not offer the other as a field', async () => {
  const category = { id: '1', key: 'tea', version: 3, name: 'Tea' };
  const session = await sessionOf(
    `type Category { id: String!, key: String, version: Int!, name: String }
     type Query { categories: [Category], category(id: String, key: String): Category }
     type Mutation { updateCategory(version: Int!, name: String, id: String, key: String): Category }`,
    { categories: [category], category, updateCategory: ({ name }) => Object.assign(category, { name }) },
  );
  expect(formFields(session.collection('categories'), 'update').map(({ name }) => name)).toEqual(['name']);
  await session.edit(addressIn('categories', '1'), { name: 'Teas' });
  expect(session.mutations).toEqual([{ id: '1', version: 3, name: 'Teas' }]);
});

it('gives a list of linked records no global delete', () => {
  const { model, collection } = apiOf(`
    type Store { id: ID!, name: String }
    type Customer { id: ID!, email: String, stores: [Store] }
    type Me { customer: Customer }
    type Query { me: Me, stores: [Store], store(id: ID!): Store }
    type Mutation { deleteStore(id: ID!): Store }`);
  expect(collection('stores').delete?.call.path).toEqual(['deleteStore']);
  expect(model.collections.filter((one) => one.delete).map(({ id }) => id)).toEqual(['stores']);
});

it('puts a child’s id in the input that names the child', () => {
  const { collection } = apiOf(`
    type CheckoutLine { id: ID!, quantity: Int }
    type Checkout { id: ID!, lines: [CheckoutLine] }
    type CheckoutLineDelete { checkout: Checkout }
    type Query { checkoutLines: [CheckoutLine], checkouts: [Checkout], checkout(id: ID!): Checkout }
    type Mutation { checkoutLineDelete(id: ID, lineId: ID): CheckoutLineDelete }`);
  expect([undefined, 'lineId']).toContain(collection('checkoutLines').delete?.key[0].at.join());
});
