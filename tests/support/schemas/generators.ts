import type { Convention } from './conventions';

const ROW = 'id: ID! title: String';
const COMPARISON = 'input Text { eq: String } input Ids { eq: ID }';

/** Hasura's root fields, in one of its naming conventions and with a source's prefix or suffix. */
function hasura(name: string, type: string, spell: (field: string) => string): Convention {
  const [list, get, create, update, remove] = [
    'book',
    'book_by_pk',
    'insert_book_one',
    'update_book_by_pk',
    'delete_book_by_pk',
  ].map(spell);
  return {
    name: `Hasura ${name}`,
    sdl: `${COMPARISON}
      type ${type} { ${ROW} }
      type Affected { affected_rows: Int! returning: [${type}!]! }
      input Exp { _or: [Exp!] id: Ids title: Text }
      input Values { id: ID title: String }
      input Columns { id: ID! }
      type Query { ${list}(where: Exp, limit: Int, offset: Int): [${type}!]! ${get}(id: ID!): ${type} }
      type Mutation {
        ${spell('insert_book')}(objects: [Values!]!): Affected
        ${create}(object: Values!): ${type}
        ${spell('update_book')}(where: Exp!, _set: Values): Affected
        ${update}(pk_columns: Columns!, _set: Values): ${type}
        ${spell('delete_book')}(where: Exp!): Affected
        ${remove}(id: ID!): ${type}
      }`,
    expected: `${list} id ${get} ${create} ${update} ${remove}`,
    paging: 'offset',
  };
}

function pgGraphql(type: string, list: string): Convention {
  const writes = ['insertInto', 'update', 'deleteFrom'].map((verb) => `${verb}${type}Collection`);
  return {
    name: `pg_graphql with a type ${type}`,
    sdl: `${COMPARISON}
      type ${type} { ${ROW} }
      type Edge { node: ${type}! cursor: String! }
      type Connection { edges: [Edge!]! }
      type Changed { affectedCount: Int! records: [${type}!]! }
      input Filter { id: Ids title: Text or: [Filter!] }
      input Values { title: String }
      type Query { ${list}(first: Int, after: String, filter: Filter): Connection }
      type Mutation {
        ${writes[0]}(objects: [Values!]!): Changed
        ${writes[1]}(set: Values!, filter: Filter, atMost: Int! = 1): Changed!
        ${writes[2]}(filter: Filter, atMost: Int! = 1): Changed!
      }`,
    expected: `${list} id ${list} ${writes.join(' ')}`,
    paging: 'cursor',
  };
}

function prisma(type: string, prefix = ''): Convention {
  const [list, get, create, update, remove, updateMany, removeMany] = [
    'findMany',
    'findUnique',
    'createOne',
    'updateOne',
    'deleteOne',
    'updateMany',
    'deleteMany',
  ].map((verb) => prefix + verb + type);
  return {
    name: `Prisma with ${list}`,
    sdl: `${COMPARISON}
      type ${type} { ${ROW} }
      type Batch { count: Int! }
      input BookWhereInput { id: Ids title: Text OR: [BookWhereInput!] }
      input BookWhereUniqueInput { id: ID }
      input Values { title: String }
      type Query {
        ${list}(where: BookWhereInput, take: Int, skip: Int): [${type}!]!
        ${get}(where: BookWhereUniqueInput!): ${type}
      }
      type Mutation {
        ${create}(data: Values!): ${type}!
        ${update}(where: BookWhereUniqueInput!, data: Values!): ${type}
        ${prefix}upsertOne${type}(where: BookWhereUniqueInput!, create: Values!, update: Values!): ${type}
        ${remove}(where: BookWhereUniqueInput!): ${type}
        ${updateMany}(where: BookWhereInput, data: Values!): Batch!
        ${removeMany}(where: BookWhereInput): Batch!
      }`,
    expected: `${list} id ${get} ${create} ${update} ${remove}`,
    paging: 'offset',
  };
}

function directus(list: string, type = list, name = list): Convention {
  return {
    name: `Directus with a collection ${type}`,
    sdl: `
      type ${type} { ${ROW} }
      type delete_one { id: ID! }
      type delete_many { ids: [ID]! }
      input Values { id: ID title: String }
      type Query { ${list}(limit: Int, offset: Int): [${type}!]! ${list}_by_id(id: ID!): ${type} }
      type Mutation {
        create_${name}_items(data: [Values!]): [${type}!]!
        create_${name}_item(data: Values!): ${type}
        update_${name}_items(ids: [ID]!, data: Values!): [${type}!]!
        update_${name}_item(id: ID!, data: Values!): ${type}
        delete_${name}_items(ids: [ID]!): delete_many
        delete_${name}_item(id: ID!): delete_one
      }`,
    expected: `${list} id ${list}_by_id create_${name}_item update_${name}_item delete_${name}_item`,
    paging: 'offset',
  };
}

/** An API of the plainest shapes, under the names of its list, get, create, update and delete. */
function named(generator: string, type: string, names: string): Convention {
  const [list, get, create, update, remove] = names.split(' ');
  return {
    name: `${generator} with ${list}`,
    sdl: `
      type ${type} { ${ROW} }
      input Values { title: String }
      type Query { ${list}(limit: Int, offset: Int): [${type}!]! ${get}(id: ID!): ${type} }
      type Mutation {
        ${create}(input: Values!): ${type}
        ${update}(id: ID!, input: Values!): ${type}
        ${remove}(id: ID!): Boolean
      }`,
    expected: `${list} id ${get} ${create} ${update} ${remove}`,
    paging: 'offset',
  };
}

const camel = (name: string): string => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** What generators make of one table, under each of their naming options. */
export const GENERATORS: Convention[] = [
  hasura('by default', 'book', (field) => field),
  hasura('in camel case', 'Book', camel),
  hasura('with a prefix on root fields', 'book', (field) => `shop_${field}`),
  hasura('with a prefix on types', 'shop_book', (field) => field),
  hasura('with a prefix on both', 'ShopBook', (field) => camel(`shop_${field}`)),
  hasura('with a suffix', 'book', (field) => `${field}_v2`),
  pgGraphql('book', 'bookCollection'),
  pgGraphql('blog_posts', 'blog_postsCollection'),
  pgGraphql('BlogPost', 'blogPostCollection'),
  pgGraphql('collection', 'collectionCollection'),
  pgGraphql('address', 'addressCollection'),
  prisma('Book'),
  prisma('book'),
  prisma('order_items'),
  prisma('OneTimeCode'),
  prisma('Book', 'shop_'),
  directus('tools'),
  directus('order_item'),
  directus('News'),
  directus('files', 'directus_files'),
  named('Amplify', 'book', 'listbooks getbook createbook updatebook deletebook'),
  named('Dgraph', 'category', 'querycategory getcategory addcategory updatecategory deletecategory'),
  named(
    'Data API builder',
    'dbo_book',
    'dbo_books dbo_book_by_pk createdbo_book updatedbo_book deletedbo_book',
  ),
  named('Payload', 'Media', 'allMedia Media createMedia updateMedia deleteMedia'),
  named('Ash', 'Book', 'list_books get_book create_book update_book destroy_book'),
  named('Pimcore', 'object_Book', 'getBookListing getBook createBook updateBook deleteBook'),
  named(
    'Squidex',
    'Book',
    'queryBookContents findBookContent createBookContent patchBookContent deleteBookContent',
  ),
  named('Silverstripe', 'Book', 'readBooks readOneBook createBook updateBook deleteBook'),
  named('Data Connect', 'Book', 'books book book_insert book_update book_delete'),
  named('Fauna', 'Book', 'allBooks findBookByID createBook updateBook deleteBook'),
  named('PostGraphile', 'Sheep', 'allSheepList sheepById createSheep updateSheepById deleteSheepById'),
  named('a gateway', 'Book', 'shopAllBooks shopGetBook shopCreateBook shopUpdateBook shopDeleteBook'),
  named('a gateway', 'Shop_Book', 'Shop_books Shop_book Shop_createBook Shop_updateBook Shop_deleteBook'),
  named('Sequelize', 'book', 'bookList bookGet bookAdd bookEdit bookDelete'),
  named('Spring', 'BookDTO', 'findAllBooks findBookById newBook editBook removeBookById'),
  {
    name: 'drizzle-graphql',
    sdl: `${COMPARISON}
      type BooksSelectItem { ${ROW} }
      type BooksItem { ${ROW} }
      input BooksFilters { id: Ids title: Text OR: [BooksFilters!] }
      input Values { id: ID title: String }
      type Query {
        books(where: BooksFilters, limit: Int, offset: Int): [BooksSelectItem!]!
        booksSingle(where: BooksFilters, offset: Int): BooksSelectItem
      }
      type Mutation {
        insertIntoBooks(values: [Values!]!): [BooksItem!]!
        insertIntoBooksSingle(values: Values!): BooksItem
        updateBooks(set: Values!, where: BooksFilters): [BooksItem!]!
        deleteFromBooks(where: BooksFilters): [BooksItem!]!
      }`,
    expected: 'books id booksSingle insertIntoBooksSingle updateBooks deleteFromBooks',
    paging: 'offset',
  },
  {
    name: 'Seaography',
    sdl: `${COMPARISON}
      type Book { ${ROW} }
      type BookBasic { ${ROW} }
      type BookConnection { nodes: [Book!]! }
      input BookFilterInput { id: Ids title: Text or: [BookFilterInput!] }
      input OffsetInput { limit: Int! offset: Int! }
      input PaginationInput { offset: OffsetInput }
      input Values { id: ID title: String }
      type Query { book(filters: BookFilterInput, pagination: PaginationInput): BookConnection! }
      type Mutation {
        bookCreateOne(data: Values!): BookBasic!
        bookCreateBatch(data: [Values!]!): [BookBasic!]!
        bookUpdate(data: Values!, filter: BookFilterInput): [BookBasic!]!
        bookDelete(filter: BookFilterInput): Int!
      }`,
    expected: 'book id book bookCreateOne bookUpdate bookDelete',
    paging: 'offset',
  },
  {
    name: 'Hasura DDN',
    sdl: `
      type Book { ${ROW} }
      type Changed { affectedRows: Int! returning: [Book!]! }
      input Set { set: String }
      input Columns { title: Set }
      input Values { title: String }
      type Query { book(limit: Int, offset: Int): [Book!] bookById(id: ID!): Book }
      type Mutation {
        insertBook(objects: [Values!]!): Changed!
        updateBookById(keyId: ID!, updateColumns: Columns!): Changed!
        deleteBookById(keyId: ID!): Changed!
      }`,
    expected: 'book id bookById insertBook updateBookById deleteBookById',
    paging: 'offset',
  },
  {
    name: 'Platformatic',
    sdl: `${COMPARISON}
      type Book { ${ROW} }
      input BookWhereArguments { id: Ids title: Text or: [BookWhereArguments] }
      input BookInput { id: ID title: String }
      type Query { books(limit: Int, offset: Int, where: BookWhereArguments): [Book] getBookById(id: ID!): Book }
      type Mutation { saveBook(input: BookInput!): Book insertBooks(inputs: [BookInput]!): [Book] }`,
    expected: 'books id getBookById saveBook saveBook -',
    paging: 'offset',
  },
  {
    name: 'Neo4j 6',
    sdl: `
      type Book { ${ROW} }
      type Books { books: [Book!]! }
      type DeleteInfo { nodesDeleted: Int! }
      input BookWhere { id_EQ: ID title_EQ: String OR: [BookWhere!] }
      input BookCreateInput { title: String }
      input BookUpdateInput { title_SET: String }
      type Query { books(where: BookWhere, limit: Int, offset: Int): [Book!]! }
      type Mutation {
        createBooks(input: [BookCreateInput!]!): Books!
        updateBooks(where: BookWhere, update: BookUpdateInput): Books!
        deleteBooks(where: BookWhere): DeleteInfo!
      }`,
    expected: 'books id books createBooks updateBooks deleteBooks',
    paging: 'offset',
  },
  {
    name: 'Neo4j 7',
    sdl: `${COMPARISON}
      type Book { ${ROW} }
      type Books { books: [Book!]! }
      input Setter { set: String }
      input BookWhere { id: Ids id_EQ: ID @deprecated OR: [BookWhere!] }
      input BookUpdateInput { title: Setter title_SET: String @deprecated }
      type Query { books(where: BookWhere, limit: Int, offset: Int): [Book!]! }
      type Mutation { updateBooks(where: BookWhere, update: BookUpdateInput): Books! }`,
    expected: 'books id books - updateBooks -',
    paging: 'offset',
  },
  {
    name: '8base',
    sdl: `
      type Book { ${ROW} }
      type BookListResponse { count: Int! items: [Book!]! }
      type SuccessResponse { success: Boolean }
      input BookKeyFilter { id: ID }
      input BookUpdateInput { id: ID title: String }
      input BookDeleteInput { id: ID force: Boolean }
      type Query { booksList(first: Int, skip: Int): BookListResponse! book(id: ID): Book }
      type Mutation {
        bookCreate(data: BookUpdateInput!): Book!
        bookUpdate(data: BookUpdateInput!, filter: BookKeyFilter): Book!
        bookDelete(data: BookDeleteInput, filter: BookKeyFilter): SuccessResponse
      }`,
    expected: 'booksList id book bookCreate bookUpdate bookDelete',
    paging: 'offset',
  },
  {
    name: 'graphene-django-extras',
    sdl: `
      type BookType { ${ROW} }
      type BookListType { results(limit: Int, offset: Int): [BookType] totalCount: Int }
      type BookMutation { ok: Boolean book: BookType }
      input Create { title: String }
      input Update { id: ID! title: String }
      type Query { allBooks(id: ID, title: String): BookListType book(id: ID!): BookType }
      type Mutation {
        bookCreate(newBook: Create!): BookMutation
        bookUpdate(newBook: Update!): BookMutation
        bookDelete(id: ID!): BookMutation
      }`,
    expected: 'allBooks id book bookCreate bookUpdate bookDelete',
    paging: 'offset',
  },
  {
    name: 'Tina',
    sdl: `
      type SystemInfo { filename: String! relativePath: String! }
      type Book { ${ROW} _sys: SystemInfo! }
      input BookMutation { title: String }
      type Query { books(limit: Int, offset: Int): [Book] book(relativePath: String): Book! }
      type Mutation {
        createBook(relativePath: String!, params: BookMutation!): Book!
        updateBook(relativePath: String!, params: BookMutation!): Book!
      }`,
    expected: 'books relativePath book createBook updateBook -',
    paging: 'offset',
  },
  {
    name: 'a composite key in an object, taken as one',
    sdl: `
      type BookId { shelf: Int! place: Int! }
      type Book { id: BookId! title: String }
      input BookIdInput { shelf: Int! place: Int! }
      input Values { title: String }
      type Query { books(limit: Int, offset: Int): [Book] book(id: BookIdInput!): Book }
      type Mutation { updateBook(id: BookIdInput!, input: Values!): Book deleteBook(id: BookIdInput!): Boolean }`,
    expected: 'books shelf,place book - updateBook deleteBook',
    paging: 'offset',
  },
  {
    name: 'an id in a box',
    sdl: `
      type BookId { value: ID! }
      type Book { id: BookId! title: String }
      type Query { books(limit: Int, offset: Int): [Book] book(id: ID!): Book }
      type Mutation { updateBook(id: ID!, title: String): Book deleteBook(id: ID!): Boolean }`,
    expected: 'books id book - updateBook deleteBook',
    paging: 'offset',
  },
  {
    name: 'an id among the metadata, with no getter',
    sdl: `
      type Meta { id: ID! createdAt: String }
      type Book { meta: Meta! title: String }
      type Query { books(limit: Int, offset: Int): [Book] }
      type Mutation { updateBook(id: ID!, title: String): Book deleteBook(id: ID!): Boolean }`,
    expected: 'books id - - updateBook deleteBook',
    paging: 'offset',
  },
  {
    name: 'a reference to the record beside its values',
    sdl: `
      type Book { ${ROW} }
      input BookReference { id: ID legacyId: Int }
      input Edit { book: BookReference! title: String }
      type Query { books(limit: Int, offset: Int): [Book] book(book: BookReference!): Book }
      type Mutation { editBook(input: Edit!): Book deleteBook(book: BookReference!): Book }`,
    expected: 'books id book - editBook deleteBook',
    paging: 'offset',
  },
  {
    name: 'neo4j-graphql-js',
    sdl: `
      type Book { bookId: ID! title: String _id: String }
      type Query { Book(bookId: ID, _id: String, first: Int, offset: Int): [Book] }
      type Mutation { UpdateBook(bookId: ID!, title: String): Book DeleteBook(bookId: ID!): Book }`,
    expected: 'Book bookId Book - UpdateBook DeleteBook',
    paging: 'offset',
  },
  {
    name: 'a key two objects deep',
    sdl: `
      type Book { ${ROW} }
      input BookRef { id: ID! }
      input Values { title: String }
      input GetInput { book: BookRef! }
      input UpdateInput { identifier: BookRef! values: Values! }
      input DeleteInput { book: BookRef! }
      type Query { books(limit: Int, offset: Int): [Book] book(input: GetInput!): Book }
      type Mutation { updateBook(input: UpdateInput!): Book deleteBook(input: DeleteInput!): Boolean }`,
    expected: 'books id book - updateBook deleteBook',
    paging: 'offset',
  },
];
