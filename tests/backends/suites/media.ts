import { expect, it } from 'vitest';
import { save } from './catalogue';
import { openSeeded } from './nestedContent';

interface Media {
  collection: string;
  /** Of a record that has no files yet. */
  key: object;
  /** The labels of its field for one file, and of its list of several. */
  one: string;
  many: string;
  /** SQL for every link between a record and a file, as one text each in the column `link`. */
  links: string;
  /** The links that putting the plum in `one` and the lime in `many` makes. */
  made: string[];
}

export const STRAPI_MEDIA: Media = {
  collection: 'recipes_connection',
  key: { documentId: 'recipe000000000000000002' },
  one: 'Cover',
  many: 'Photos',
  links: `select concat_ws(' ', title, field, files.name) as link from files_related_mph
    left join files on files.id = file_id left join recipes on recipes.id = related_id`,
  made: ['Plum jam cover plum.png', 'Plum jam photos lime.png'],
};

export const VENDURE_MEDIA: Media = {
  collection: 'products',
  key: { id: '3' },
  one: 'Featured asset',
  many: 'Assets',
  links: `select concat_ws(' ', id, 'features', "featuredAssetId") as link from product where "featuredAssetId" is not null
    union all select concat_ws(' ', "productId", 'has', "assetId") from product_asset`,
  made: ['3 features 3', '3 has 2'],
};

/** For servers that are seeded with tests/servers/pictures.cjs. */
export function picksFiles(extension, backend, { collection, key, one, many, links, made }: Media): void {
  it('offers the API’s own files with their thumbnails, and stores just the links that were chosen', async () => {
    const { screen } = await openSeeded(extension, backend, collection, { record: JSON.stringify(key) });
    const stored = async () => (await backend.sql(links)).map(({ link }) => link).sort();
    const drawn = (selector: string) =>
      screen.page.$$eval(`${selector} img`, (images) =>
        images
          .filter((image) => image.naturalWidth > 0)
          .map(({ src }) => /tomato|lime|plum/.exec(src)[0])
          .sort(),
      );
    const before = await stored();

    await (await screen.input(one, 'aside')).focus();
    await screen.press('ArrowDown');
    await expect.poll(() => drawn('[role="option"]')).toEqual(['lime', 'plum', 'tomato']);
    await (await screen.find('plum.png', '[role="option"]')).click();
    await save(screen);

    const list = `section[aria-label="${many}"]`;
    await screen.page.$eval(list, (section) =>
      section.querySelector('header [aria-expanded="false"]')?.click(),
    );
    await screen.click('Link a record', list);
    await screen.choose(`Link to ${many}`, 'lime.png');
    await screen.sees('Linked');

    expect(await stored()).toEqual([...before, ...made].sort());
    await expect.poll(() => drawn('[role="grid"]')).toEqual(['plum', 'tomato']);
    expect(screen.errors).toEqual([]);
  });
}
