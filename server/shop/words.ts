import type { Colour } from './swatchImage';

export interface Department {
  name: string;
  description: string;
  items: string[];
  materials: string[];
  /** The lowest and highest price, in whole units. */
  prices: [number, number];
}

function department(
  name: string,
  description: string,
  items: string,
  materials: string,
  prices: [number, number],
): Department {
  return { name, description, items: list(items), materials: list(materials), prices };
}

function list(text: string): string[] {
  return text.split(/,\s+/);
}

export const DEPARTMENTS = [
  department(
    'Kitchen',
    'For cooking every day.',
    'Skillet, Saucepan, Kettle, Stockpot, Colander',
    'Copper, Steel, Enamel',
    [24, 180],
  ),
  department(
    'Tableware',
    'Plates, bowls and cups.',
    'Mug, Bowl, Platter, Teapot, Jug',
    'Stoneware, Porcelain, Glass',
    [9, 70],
  ),
  department(
    'Furniture',
    'Made to be repaired.',
    'Stool, Bench, Desk, Bookcase, Side Table',
    'Oak, Walnut, Ash',
    [90, 1200],
  ),
  department(
    'Lighting',
    'Lamps for work and rest.',
    'Desk Lamp, Pendant, Floor Lamp, Lantern',
    'Brass, Paper, Glass',
    [35, 340],
  ),
  department(
    'Bedroom',
    'Bedding and blankets.',
    'Throw, Duvet Cover, Pillowcase, Quilt',
    'Linen, Cotton, Wool',
    [18, 240],
  ),
  department(
    'Bathroom',
    'Towels and robes.',
    'Bath Towel, Robe, Bath Mat, Hand Towel',
    'Cotton, Linen, Bamboo',
    [12, 110],
  ),
  department(
    'Garden',
    'For plots and balconies.',
    'Planter, Watering Can, Trowel, Bird Feeder',
    'Zinc, Copper, Steel',
    [11, 95],
  ),
  department(
    'Stationery',
    'For the desk.',
    'Notebook, Planner, Pencil Case, Folio',
    'Cork, Leather, Canvas',
    [6, 60],
  ),
  department(
    'Bags',
    'For the commute and the weekend.',
    'Tote, Backpack, Holdall, Satchel',
    'Canvas, Leather, Felt',
    [28, 290],
  ),
  department(
    'Storage',
    'A place for everything.',
    'Basket, Crate, Tray, Hamper',
    'Rattan, Pine, Seagrass',
    [14, 120],
  ),
  department(
    'Rugs',
    'Woven and knotted.',
    'Runner, Doormat, Round Rug, Area Rug',
    'Jute, Wool, Sisal',
    [25, 640],
  ),
  department(
    'Decor',
    'The finishing touches.',
    'Vase, Candlestick, Wall Clock, Bookend',
    'Marble, Brass, Ceramic',
    [15, 160],
  ),
];

export const RANGES =
  list(`Alder, Bracken, Cove, Dune, Ember, Fjord, Grove, Harbour, Isle, Juniper, Kestrel, Larch,
  Meadow, Nook, Orchard, Pebble, Quarry, Ridge, Sorrel, Tarn, Upland, Vale, Willow, Yarrow`);

export const COLOURS: [string, Colour][] = [
  ['clay', [190, 106, 76]],
  ['moss', [96, 128, 82]],
  ['ink', [48, 62, 98]],
  ['ochre', [208, 156, 54]],
  ['slate', [102, 116, 130]],
  ['plum', [124, 72, 112]],
  ['teal', [44, 130, 134]],
  ['rose', [206, 122, 136]],
];

export const TAGS = list('bestseller, gift, handmade, new, recycled, limited, sale');

export const GIVEN_NAMES =
  list(`Amara, Anders, Beatriz, Callum, Chloé, Dario, Eleni, Emeka, Farah, Freya, Goran, Hana,
  Idris, Inês, Jonas, Kavya, Kenji, Leila, Lucía, Malik, Marta, Mateo, Mei, Nadia, Niamh, Oskar, Priya, Rafael, Sanna,
  Tariq, Thea, Tomás, Wanjiru, Yara, Yusuf, Zoë`);

export const FAMILY_NAMES =
  list(`Abara, Almeida, Bakker, Berglund, Brennan, Castillo, Chandra, Demir, Dubois, Eriksen,
  Ferrari, Fischer, Haddad, Horvat, Ibarra, Ito, Jansen, Kamau, Kowal, Laine, Lindqvist, Marsh, Mensah, Moreau, Nakano,
  Novák, Okoro, O'Dowd, Park, Quiroga, Rahman, Reyes, Sandhu, Tran, Varga, Whitlock`);

export const PLACES =
  list(`London/United Kingdom, Berlin/Germany, Lyon/France, Utrecht/Netherlands, Toronto/Canada,
  Portland/United States, Lisbon/Portugal, Malmö/Sweden, Łódź/Poland, Dublin/Ireland, Valencia/Spain, Osaka/Japan,
  Melbourne/Australia, São Paulo/Brazil, Nairobi/Kenya, Zürich/Switzerland`).map((place) => place.split('/'));

export const NOTES = [
  'Prefers delivery after five.',
  'Leave parcels with the neighbour.',
  'Trade account: send an invoice.',
  'Asked for no plastic packaging.',
];

/** Titles and bodies, for ratings of 1 to 5. */
export const OPINIONS: [titles: string[], bodies: string[]][] = [
  [
    list('Arrived damaged, Not for me'),
    ['It was **cracked** when I opened the box.', 'Sent it back the same day.'],
  ],
  [
    list('Smaller than expected, Wore quickly'),
    ['Check the measurements first.', 'It looked tired after a month.'],
  ],
  [
    list('Does the job, Fine for the price'),
    ['Nothing special, nothing wrong.', 'The colour is *darker* than pictured.'],
  ],
  [
    list('Very good, Well made, Nearly perfect'),
    ['Solid and handsome.\n\n- Quick delivery\n- Little packaging', 'I use it most days.'],
  ],
  [
    list('Love it, Bought a second, A perfect gift'),
    ['**Better than the pictures.** I would buy it again.', 'A year on, it still looks new.'],
  ],
];
