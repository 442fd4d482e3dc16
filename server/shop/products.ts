import { dateAt, instantAt, priceOf } from './formats';
import type { SeededRandom } from './seededRandom';
import { drawSwatch } from './swatchImage';
import { COLOURS, DEPARTMENTS, RANGES, TAGS } from './words';

export interface Product extends Record<string, unknown> {
  id: string;
  price: string;
  status: string;
}

export function makeCategories(): object[] {
  return DEPARTMENTS.map(({ name, description }, index) => ({
    id: index + 1,
    name,
    position: index + 1,
    description,
  }));
}

export function makeProducts(random: SeededRandom, count: number): Product[] {
  const swatches = COLOURS.flatMap(([colour, rgb]) =>
    [1.2, 2, 5].map((roundness) => ({ colour, image: `\\x${drawSwatch(rgb, roundness).toString('hex')}` })),
  );
  const products = new Map<string, Product>();
  while (products.size < count) {
    const department = random.pick(DEPARTMENTS);
    const [range, material, item] = [
      random.pick(RANGES),
      random.pick(department.materials),
      random.pick(department.items),
    ];
    const name = `${range} ${material} ${item}`;
    if (products.has(name)) continue;

    const { colour, image } = random.pick(swatches);
    const sku = `${department.name.slice(0, 3).toUpperCase()}-${1001 + products.size}`;
    const status = random.chance(0.85) ? 'active' : random.pick(['draft', 'discontinued']);
    const added = -random.fraction() * 365;
    products.set(name, {
      id: random.uuid(),
      name,
      sku,
      category_id: DEPARTMENTS.indexOf(department) + 1,
      status,
      price: priceOf(random.between(...department.prices) * 100 + random.pick([0, 50, 90, 95])),
      stock: status === 'active' ? random.between(0, 240) : 0,
      featured: random.chance(0.08),
      tags: TAGS.filter(() => random.chance(0.2)),
      image: status === 'draft' ? null : image,
      description: describe({ range, material, item, colour, sku }),
      care_html: careFor(material),
      attributes: { colour, material: material.toLowerCase(), warrantyYears: random.pick([1, 2, 5, 10]) },
      serial_number: random.longNumber(),
      released_on: status === 'draft' ? null : dateAt(added * random.fraction()),
      created_at: instantAt(added),
    });
  }
  return [...products.values()];
}

function describe({
  range,
  material,
  item,
  colour,
  sku,
}: Record<'range' | 'material' | 'item' | 'colour' | 'sku', string>): string {
  return [
    `The **${item.toLowerCase()}** from our *${range}* range, made in small batches.`,
    '',
    '| Material | Colour |',
    '| --- | --- |',
    `| ${material} | ${colour} |`,
    '',
    `More at https://shop.example.com/products/${sku.toLowerCase()}`,
  ].join('\n');
}

function careFor(material: string): string {
  return (
    `<h3>Caring for ${material.toLowerCase()}</h3><p>Clean it <strong>gently</strong>, and let it dry in the air.</p>` +
    '<ul><li><p>Use no bleach</p></li><li><p>Keep it out of strong sun</p></li></ul>'
  );
}
