import { screen, within } from '@testing-library/react';
import { buildSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { inferModel } from '@/lib/model/infer';
import { documentFields } from '@/lib/operations/form';
import { button, input, renderField } from './renderFields';

const model = inferModel(
  buildSchema(`
    scalar BlockInput
    type BlockQuote { id: ID!, text: String, year: Int }
    type BlockList { id: ID!, items: [Item] }
    type Item { id: ID!, label: String }
    union Block = BlockQuote | BlockList
    type Page { id: ID!, title: String, blocks: [Block] }
    input PageInput { title: String, blocks: [BlockInput!] }
    type Query { pages: [Page], page(id: ID!): Page }
    type Mutation { updatePage(id: ID!, data: PageInput!): Page }`),
);
const { type } = documentFields(model, model.collections[0], 'update')[1];
const quote = (id, year = 1900) => ({ __typename: 'BlockQuote', id, text: `Saying ${id}`, year });

describe('blocks whose input says nothing of their shape', () => {
  it('are edited by their fields, and keep the ids that they do not show', async () => {
    const form = renderField(type, [quote('1')]);
    expect(screen.queryByLabelText('ID')).toBeNull();
    await form.user.type(input('Text'), '!');
    await form.user.click(button('Add item to Thing'));
    await form.user.click(screen.getByRole('menuitem', { name: 'List' }));
    await form.user.click(within(screen.getByLabelText('Thing 2')).getByLabelText('Add item to Items'));
    await form.user.type(input('Label'), 'Milk');
    expect(form.value()).toStrictEqual([
      { ...quote('1'), text: 'Saying 1!' },
      { __typename: 'BlockList', items: [{ label: 'Milk' }] },
    ]);
  });

  it('start collapsed when they are many, but for one that is at fault', async () => {
    const blocks = ['1', '2', '3', '4'].map((id) => quote(id));
    const problems = [{ path: ['thing', 2, 'text'], message: 'Too short.' }];
    const form = renderField(type, blocks, { problems });
    expect(screen.getAllByLabelText('Text')).toEqual([screen.getByDisplayValue('Saying 3')]);
    await form.user.click(button('Remove Thing 1'));
    expect(form.value()).toStrictEqual(blocks.slice(1));
  });

  it('are checked by the types that they are read with', () => {
    expect(renderField(type, [quote('1', 2 ** 31)]).problems()).toMatchObject([
      { path: ['thing', 0, 'year'] },
    ]);
  });
});
