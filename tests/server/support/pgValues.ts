import fc from 'fast-check';

// Values as PostgreSQL reads them, for each type of its manual's chapter on data types: its extremes and odd shapes.

const oneOf = (...values) =>
  fc.oneof(...values.map((value) => (typeof value === 'string' ? fc.constant(value) : value)));
const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;
const arrayOf = (item) =>
  fc
    .array(fc.option(item), { maxLength: 3 })
    .map((items) => `{${items.map((one) => (one === null ? 'NULL' : quoted(one)))}}`);
const recordOf = (...fields) =>
  fc
    .tuple(...fields.map((field) => fc.option(field)))
    .map((values) => `(${values.map((one) => (one === null ? '' : quoted(one)))})`);

const text = oneOf(
  '',
  ' ',
  'NULL',
  '\ufeffmark',
  'trailing  ',
  fc.string({ unit: fc.constantFrom(...'{}()[]",\\ \'\n\r\t$1é😀\u2028'), maxLength: 8 }),
);
const NOT_FINITE = ['NaN', 'Infinity', '-Infinity'];
const real = oneOf(...NOT_FINITE, '-0', '1e-45', '3.4028235e38', fc.float({ noNaN: true }).map(String));
const double = oneOf(
  ...NOT_FINITE,
  '-0',
  '5e-324',
  '1.7976931348623157e308',
  '1e23',
  fc.double({ noNaN: true }).map(String),
);
const numeric = oneOf(
  ...NOT_FINITE,
  '0.000',
  '1e1000',
  '1e-1000',
  fc.tuple(fc.bigInt(), fc.nat()).map(([whole, part]) => `${whole}.${part}`),
);
const price = fc.integer({ min: -99_999, max: 99_999 }).map((cents) => `${cents}e-2`);
const bigint = oneOf(
  '-9223372036854775808',
  '9223372036854775807',
  fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String),
);
const date = oneOf(
  'infinity',
  '-infinity',
  '4713-01-01 BC',
  '0001-01-01',
  '0001-12-31 BC',
  '5874897-12-31',
  '2032-02-29',
);
const time = oneOf('00:00', '24:00:00', '23:59:59.999999', '12:00:00.000001');
const timestamp = oneOf(
  'infinity',
  '-infinity',
  '4713-01-02 00:00 BC',
  '294276-12-30 23:59:59.999999',
  '1800-01-01 00:00',
  '0044-03-15 12:00:00.5 BC',
  '2031-03-30 02:30',
  '2031-10-26 02:30',
);
const interval = oneOf(
  '0',
  '178000000 years',
  '-178000000 years',
  '1 mon -1 day',
  '-1 year 2 days -00:00:00.000001',
  '36:00:00',
);
const jsonb = oneOf(
  'null',
  '"null"',
  '"{}"',
  '""',
  '[]',
  '{}',
  '[null]',
  'false',
  '1.50',
  '1e400',
  '{"$num": "1"}',
  '{"$json": "1"}',
  '{"2": 1, "1": {"__proto__": 9007199254740993}}',
  `${'['.repeat(300)}${']'.repeat(300)}`,
);
const json = oneOf(jsonb, '{"a":1,"a":2}', '"\\u0000"', '"\\ud800"', '-0').map((value) =>
  value.replaceAll(': ', ':').replaceAll(', ', ','),
);
const bytea = fc.uint8Array({ maxLength: 80 }).map((bytes) => `\\x${Buffer.from(bytes).toString('hex')}`);
const grade = oneOf('A+', 'A-', 'a', 'A', '', '名', 'true', '<= 5');

export const VALUE_TYPES = `
  create type grade as enum ('A+', 'A-', 'a', 'A', '', '名', 'true', '<= 5');
  create domain price as numeric(5, 2);
  create domain prices as price[];
  create domain address as extensions.citext;
  create type pair as (amount price, label text, at timestamptz);
  create type nested as (pair pair, grades grade[]);
  create type span as range (subtype = float8)`;

const pair = recordOf(price, text, timestamp);

export const VALUES = {
  smallint: oneOf('-32768', '32767', '0'),
  integer: oneOf('-2147483648', '2147483647'),
  bigint,
  numeric,
  'numeric(5, 2)': oneOf('NaN', price),
  real,
  'double precision': double,
  money: oneOf('-92233720368547758.08', '92233720368547758.07', '0.10'),
  text,
  'varchar(12)': text,
  'char(12)': text,
  bpchar: text,
  name: text,
  '"char"': oneOf('', 'a', '\\351'),
  bytea,
  date,
  time,
  timetz: oneOf('24:00:00-15:59', '00:00:00.000001+15:59:59'),
  timestamp,
  timestamptz: timestamp,
  interval,
  'interval day to second(2)': oneOf('1 day 00:00:01.25', '-3 days'),
  boolean: oneOf('t', 'f'),
  uuid: oneOf('00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff'),
  point: fc.tuple(double, double).map((xy) => `(${xy})`),
  line: oneOf('{1,-1,0.1}'),
  lseg: oneOf('[(0,0),(1e-300,1e300)]'),
  box: oneOf('(1,1),(0,0)'),
  path: oneOf('[(0,0),(1,1)]', '((0,0),(1,1),(2,0))'),
  polygon: oneOf('((0,0))', '((0,0),(1,1),(2,0))'),
  circle: oneOf('<(0,0),0>', '<(0.1,2),Infinity>'),
  inet: oneOf('192.0.2.1', '192.0.2.1/24', '::ffff:192.0.2.1', '::/0'),
  cidr: oneOf('192.0.2.0/24', '192.0.2.1/32'),
  macaddr: oneOf('08:00:2b:01:02:03'),
  macaddr8: oneOf('08:00:2b:01:02:03:04:05'),
  'bit(3)': oneOf('000', '101'),
  varbit: oneOf('', '0010'),
  tsvector: oneOf('', "'it''s':1A,16383 'a b'"),
  tsquery: oneOf("!a <-> (b:*AB | 'c d')"),
  xml: oneOf('', 'text &amp; more', '<?xml version="1.1" standalone="yes"?><a/>', '<a/><b/>'),
  json,
  jsonb,
  jsonpath: oneOf('strict $.a[*] ? (@ > 1.50)'),
  oid: oneOf('0', '4294967295'),
  regtype: oneOf('integer[]'),
  pg_lsn: oneOf('FFFFFFFF/FFFFFFFF'),
  pg_snapshot: oneOf('10:20:10,14'),
  tid: oneOf('(4294967295,65535)'),
  int2vector: oneOf('', '1 2'),
  int4range: oneOf('empty', '(,)', '[1,5]'),
  numrange: oneOf('(0.10,Infinity]', '(,1e-30)'),
  tstzrange: oneOf('[-infinity,infinity]', '["0044-03-15 12:00 BC",)'),
  datemultirange: oneOf('{}', '{[2031-01-01,2031-02-01),[2032-01-01,)}'),
  span: oneOf('[0.1,NaN)'),
  grade,
  price,
  prices: arrayOf(price),
  address: text,
  pair,
  nested: recordOf(pair, arrayOf(grade)),
  'extensions.citext': text,
  'extensions.hstore': fc
    .tuple(text, text)
    .map(([key, value]) => `${quoted(key)}=>${quoted(value)},"none"=>NULL`),
  'extensions.ltree': oneOf('', 'a.b_c'),
  'extensions.cube': oneOf('(0.1, 2),(3, 4)'),
  'integer[][]': oneOf('{}', '{1}', '[0:1][-1:0]={{1,2},{3,NULL}}'),
  'text[]': arrayOf(text),
  'bpchar[]': arrayOf(text),
  'bigint[]': arrayOf(bigint),
  'numeric[]': arrayOf(numeric),
  'real[]': arrayOf(real),
  'double precision[]': arrayOf(double),
  'boolean[]': arrayOf(oneOf('t', 'f')),
  'date[]': arrayOf(date),
  'timestamptz[]': arrayOf(timestamp),
  'interval[]': arrayOf(interval),
  'jsonb[]': arrayOf(jsonb),
  'json[]': arrayOf(json),
  'bytea[]': arrayOf(bytea),
  'money[]': arrayOf(oneOf('1000.10')),
  'box[]': oneOf('{(1,1),(0,0);(2,2),(1,1)}'),
  'grade[]': arrayOf(grade),
  'price[]': arrayOf(price),
  'pair[]': arrayOf(pair),
  'extensions.citext[]': arrayOf(text),
};

/** The API gives these in a plainer form, so they survive being written back but not being copied. */
export const HIDDEN_FORMS = {
  json: oneOf(' { "a" : 1 }\n', '"\\u00e9\\/"'),
  'text[]': oneOf('[0:1]={a,b}', '[-5:-5]={NULL}'),
  'json[]': oneOf('[2:2]={"[ 1 ]"}'),
};
