import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { ValueCell } from '@/components/fields';
import { CATEGORY, TEXT } from '../../unit/values/sampleTypes';
import { button, renderField, renderInHost } from './renderFields';

const file = (id: number, image: string) => ({ key: { id }, label: `File ${id}`, image });
const loaded = () => [...document.querySelectorAll('img')].map(({ src }) => src);

it.each([
  [CATEGORY, file(1, '/uploads/a.png')],
  [TEXT, '/uploads/a.png'],
])('a cell of %j loads an image of the host’s own at once', (type, value) => {
  renderInHost(<ValueCell type={type} value={value} />);
  expect(loaded()).toEqual(['https://shop.example/uploads/a.png']);
});

it('an image on another origin loads only on a click, and only that one', () => {
  renderInHost(
    <>
      <ValueCell type={CATEGORY} value={file(1, '//cdn.example/a.png')} />
      <ValueCell type={TEXT} value="https://cdn.example/b.png" />
      <ValueCell type={CATEGORY} value={file(2, 'javascript:void 0')} />
    </>,
  );
  expect(loaded()).toEqual([]);
  const buttons = screen.getAllByRole('button', { name: 'Load image from cdn.example' });
  expect(buttons).toHaveLength(2);
  fireEvent.click(buttons[0]);
  expect(loaded()).toEqual(['https://cdn.example/a.png']);
});

it('a picker loads the images of another origin on one click, which chooses nothing', async () => {
  const references = [file(1, 'https://files.example/a.png'), file(2, 'https://files.example/b.png')];
  const form = renderField(CATEGORY, null, {
    environment: { searchRecords: async () => ({ references, next: null }) },
  });
  await form.user.click(await screen.findByLabelText('Thing'));
  await screen.findByText('File 2');
  expect(loaded()).toEqual([]);
  await form.user.click(button('Load these images from files.example'));
  expect(loaded()).toEqual(references.map(({ image }) => image));
  expect(form.changes()).toBe(0);
});
