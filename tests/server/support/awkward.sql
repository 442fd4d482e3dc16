create schema extensions;
create extension citext schema extensions;
create extension cube schema extensions;
create extension hstore schema extensions;
create extension ltree schema extensions;

create schema billing;
create type mood as enum ('happy', 'so so', 'So-So', '1st', 'null');
create type pair as (a integer, b text);
create domain percent as numeric(5, 2) check (value between 0 and 100);
create domain firm_mood as mood;

create table people (
  id integer generated always as identity primary key,
  name varchar(12) not null,
  nickname text default 'none',
  email text unique,
  age smallint constraint age_is_not_negative check (age >= 0),
  boss_id integer references people,
  shout text generated always as (upper(name)) stored
);
create unique index one_nickname_each on people (lower(nickname)) where nickname like '@%';
comment on table people is 'Everyone on the payroll.';
comment on column people.age is 'In whole years.';
insert into people (name, email, age, boss_id) values
  ('Ada', 'ada@example.com', 50, null), ('Bo', 'bo@example.com', 30, 1), ('Cy 100%', null, null, 1), ('Di', null, 30, 2);

create table passports (number text primary key, person_id integer not null unique references people);
insert into passports values ('P-1', 1);

create table letters (
  id serial primary key,
  sender_id integer not null references people,
  recipient integer references people deferrable initially deferred,
  subject text
);
insert into letters (sender_id, recipient, subject) values (1, 2, 'Hello'), (1, 3, 'Again'), (2, 1, 'Reply');

create table teams (code text primary key);
create table memberships (
  person_id integer references people,
  team_code text references teams on delete restrict,
  primary key (person_id, team_code)
);
insert into teams values ('red'), ('a "b", \c');
insert into memberships values (1, 'red'), (2, 'red'), (1, 'a "b", \c');

create table samples (
  id bigint primary key,
  amount numeric, price numeric(8, 2), hundreds money, share percent,
  whole integer, single real, double double precision, flag boolean, token uuid,
  day date, clock time, instant timestamptz, local timestamp, coarse timestamp(0),
  mood mood, firm firm_mood, moods mood[], words text[], prices numeric(8, 2)[], instants timestamptz[], flags boolean[],
  grid integer[][], document jsonb, verbatim json, documents jsonb[], content bytea,
  address inet, span interval, spot point, pair pair, during int4range, code char(3)
);

create table order_details (id integer primary key);
create table "Order Details" (
  "Line #" integer primary key, "select" text, "Prénom" text, "名前" text, "2nd" text,
  user_name text, "userName" text, "and" text, "say ""hi""; --" text, "constructor" text
);
insert into "Order Details" values (1, 's', 'p', 'n', '2', 'snake', 'camel', 'a', 'quoted', 'c');
create table files (hash bytea primary key, note text);
insert into files values ('\x00ff', 'binary key');
create table sheep (id integer generated always as identity primary key);
create table slugs (slug text not null unique, title text);

create table billing.invoices (year integer, number integer, person_id integer references people, primary key (year, number));
create table billing.payments (id serial primary key, year integer, number integer, foreign key (year, number) references billing.invoices);
insert into billing.invoices values (2030, 1, 1), (2031, 1, 2);
insert into billing.payments (year, number) values (2031, 1), (2031, null);

create table readings (id integer, day date, value integer, primary key (id, day)) partition by range (day);
create table readings_2030 partition of readings for values from ('2030-01-01') to ('2031-01-01');
create table readings_2031 partition of readings for values from ('2031-01-01') to ('2032-01-01');
insert into readings values (1, '2030-05-01', 10), (1, '2031-05-01', 11);

create table vehicles (id integer primary key, colour text);
create table lorries () inherits (vehicles);
insert into vehicles values (1, 'red');
insert into lorries values (1, 'blue');

create table bookings (id serial primary key, during int4range, exclude using gist (during with &&));
insert into bookings (during) values ('[1,5)');

create table log (message text);
insert into log values ('b'), ('a'), ('b'), (null), ('c');
create view adults as select name, age from people where age >= 18;
create materialized view headcounts as select count(*) as total from people;
create table nothing ();
create function double_it(integer) returns integer language sql as 'select $1 * 2';

create sequence visits;
create view visit_numbers as select nextval('visits') as number;

create table scores (id integer primary key, points integer, label text, person_id integer references people);
insert into scores
  select n, nullif(n * 7 % 5, 0), nullif(chr(97 + n * 3 % 4), 'a'), n % 4 + 1 from generate_series(1, 40) n;
