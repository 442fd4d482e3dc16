const PAGE_INFO = 'type PageInfo { hasNextPage: Boolean! endCursor: String }';

export interface Convention {
  name: string;
  sdl: string;
  /** The list, key, get, create, update and delete, with `-` for none. */
  expected: string;
  paging: string;
  /** The variables that filter by `title` equal to "a" and sort by it, descending. */
  criteria?: object;
  /** The variables that change the title of the record whose key is "1". */
  update?: object;
}

/** Small schemas, each in the manner of one family of APIs. */
export const CONVENTIONS: Convention[] = [
  {
    name: 'operator objects, with a mutation by primary key beside one by filter',
    sdl: `
      type book { id: ID! title: String! }
      type Affected { affected_rows: Int! }
      enum order_by { asc asc_nulls_last desc }
      input Text { _eq: String _ilike: String _is_null: Boolean }
      input book_exp { _and: [book_exp!] id: Text title: Text }
      input book_order { id: order_by title: order_by }
      input book_set { id: ID title: String }
      input book_pk { id: ID! }
      type Query {
        book(where: book_exp, order_by: [book_order!], limit: Int, offset: Int): [book!]!
        book_by_pk(id: ID!): book
      }
      type Mutation {
        insert_book(objects: [book_set!]!): Affected
        insert_book_one(object: book_set!): book
        update_book(where: book_exp!, _set: book_set): Affected
        update_book_by_pk(pk_columns: book_pk!, _set: book_set): book
        delete_book(where: book_exp!): Affected
        delete_book_by_pk(id: ID!): book
      }`,
    expected: 'book id book_by_pk insert_book_one update_book_by_pk delete_book_by_pk',
    paging: 'offset',
    criteria: { where: { title: { _eq: 'a' } }, order_by: [{ title: 'desc' }, { id: 'asc' }] },
    update: { pk_columns: { id: '1' }, _set: { title: 'a' } },
  },
  {
    name: 'a global id beside a column, and a patch that holds that column too',
    sdl: `${PAGE_INFO}
      interface Node { id: ID! }
      type Book implements Node { id: ID! rowId: String! title: String! }
      type Books { nodes: [Book]! pageInfo: PageInfo! totalCount: Int! }
      type Payload { book: Book }
      enum Order { NATURAL ROW_ID_ASC ROW_ID_DESC TITLE_ASC TITLE_DESC }
      input Condition { rowId: String title: String }
      input BookPatch { rowId: String title: String }
      input ByNode { id: ID! bookPatch: BookPatch! }
      input ByRow { rowId: String! bookPatch: BookPatch! }
      type Query {
        allBooks(first: Int, after: String, offset: Int, condition: Condition, orderBy: [Order!]): Books
        book(id: ID!): Book
        bookByRowId(rowId: String!): Book
      }
      type Mutation { updateBook(input: ByNode!): Payload updateBookByRowId(input: ByRow!): Payload }`,
    expected: 'allBooks rowId bookByRowId - updateBookByRowId -',
    paging: 'cursor',
    criteria: { condition: { title: 'a' }, orderBy: ['TITLE_DESC', 'ROW_ID_ASC'] },
    update: { input: { rowId: '1', bookPatch: { title: 'a' } } },
  },
  {
    name: 'the noun first, with a sort key and a reverse flag',
    sdl: `${PAGE_INFO}
      type Book { id: ID! title: String! }
      type BookEdge { node: Book! cursor: String! }
      type BookConnection { edges: [BookEdge!]! pageInfo: PageInfo! }
      type UserError { field: [String!] message: String! }
      type Payload { book: Book userErrors: [UserError!]! }
      enum Keys { ID TITLE }
      input BookInput { id: ID title: String }
      input BookDeleteInput { id: ID! }
      type Query {
        books(first: Int, after: String, query: String, sortKey: Keys, reverse: Boolean): BookConnection!
        book(id: ID!): Book
      }
      type Mutation {
        bookCreate(input: BookInput!): Payload
        bookUpdate(input: BookInput!): Payload
        bookDelete(input: BookDeleteInput!): Payload
        bookRemoveCover(id: ID!): Payload
      }`,
    expected: 'books id book bookCreate bookUpdate bookDelete',
    paging: 'cursor',
    criteria: { sortKey: 'TITLE', reverse: true },
    update: { input: { id: '1', title: 'a' } },
  },
  {
    name: 'everything in an options object',
    sdl: `
      type Book { id: ID! title: String! }
      type BookList { items: [Book!]! totalItems: Int! }
      enum SortOrder { ASC DESC }
      enum DeletionResult { DELETED NOT_DELETED }
      type Deletion { result: DeletionResult! message: String }
      input Text { eq: String contains: String }
      input BookFilter { title: Text }
      input BookSort { title: SortOrder }
      input BookListOptions { skip: Int take: Int sort: BookSort filter: BookFilter }
      input NewBook { title: String! }
      input UpdateBookInput { id: ID! title: String }
      type Query { books(options: BookListOptions): BookList! book(id: ID, slug: String): Book }
      type Mutation {
        createBook(input: NewBook!): Book!
        updateBook(input: UpdateBookInput!): Book!
        updateBooks(input: [UpdateBookInput!]!): [Book!]!
        deleteBook(id: ID!): Deletion!
        deleteBooks(ids: [ID!]!): [Deletion!]!
      }`,
    expected: 'books id book createBook updateBook deleteBook',
    paging: 'offset',
    criteria: { options: { filter: { title: { eq: 'a' } }, sort: { title: 'DESC' } } },
    update: { input: { id: '1', title: 'a' } },
  },
  {
    name: 'paging, sorting and searching two objects deep',
    sdl: `
      type Book { id: ID title: String }
      type Meta { totalCount: Int }
      type BooksPage { data: [Book] meta: Meta }
      enum Way { ASC DESC }
      input Paginate { page: Int limit: Int }
      input Sort { field: String order: Way }
      input Search { q: String }
      input Options { paginate: Paginate sort: [Sort] search: Search }
      input BookInput { title: String }
      type Query { books(options: Options): BooksPage book(id: ID!): Book }
      type Mutation { updateBook(id: ID!, input: BookInput!): Book deleteBook(id: ID!): Boolean }`,
    expected: 'books id book - updateBook deleteBook',
    paging: 'page',
    criteria: {
      options: {
        sort: [
          { field: 'title', order: 'DESC' },
          { field: 'id', order: 'ASC' },
        ],
      },
    },
  },
  {
    name: 'namespaces, and a fuller type from the getter',
    sdl: `
      type BookListItem { id: Int! title: String }
      type Book { id: Int! title: String content: String }
      type Status { succeeded: Boolean! message: String }
      type BookResponse { responseResult: Status! book: Book }
      type BookQuery { list(limit: Int): [BookListItem!]! single(id: Int!): Book }
      type BookMutation {
        create(title: String!, content: String!): BookResponse
        update(id: Int!, title: String, content: String): BookResponse
        delete(id: Int!): BookResponse
        deleteTag(id: Int!): BookResponse
      }
      type Query { books: BookQuery }
      type Mutation { books: BookMutation }`,
    expected: 'books.list id books.single books.create books.update books.delete',
    paging: 'none',
    update: { id: 1, title: 'a' },
  },
  {
    name: 'suffixed filters, and unique selectors',
    sdl: `
      type Book { id: ID! title: String! }
      type Batch { count: Int! }
      enum Order { id_ASC id_DESC title_ASC title_DESC }
      input BookWhereInput { AND: [BookWhereInput!] id: ID id_in: [ID!] title: String title_contains: String }
      input BookWhereUniqueInput { id: ID title: String }
      input SetText { set: String }
      input BookData { title: SetText }
      type Query {
        books(where: BookWhereInput, orderBy: Order, skip: Int, after: String, first: Int): [Book]!
        book(where: BookWhereUniqueInput!): Book
      }
      type Mutation {
        updateBook(data: BookData!, where: BookWhereUniqueInput!): Book
        updateManyBooks(data: BookData!, where: BookWhereInput): Batch!
        upsertBook(where: BookWhereUniqueInput!, create: BookData!, update: BookData!): Book!
        deleteBook(where: BookWhereUniqueInput!): Book
      }`,
    expected: 'books id book - updateBook deleteBook',
    paging: 'offset',
    criteria: { where: { title: 'a' }, orderBy: 'title_DESC' },
    update: { where: { id: '1' }, data: { title: { set: 'a' } } },
  },
  {
    name: 'the noun first, by id and by filter, with an underscored id',
    sdl: `
      scalar MongoID
      type Book { _id: MongoID! title: String }
      type Payload { recordId: MongoID record: Book }
      type Many { numAffected: Int }
      input BookFilter { _id: MongoID title: String OR: [BookFilter!] }
      input BookRecord { title: String }
      type Query {
        bookMany(filter: BookFilter, skip: Int, limit: Int = 100): [Book!]!
        bookOne(filter: BookFilter): Book
        bookById(_id: MongoID!): Book
        bookCount(filter: BookFilter): Int
      }
      type Mutation {
        bookCreateOne(record: BookRecord!): Payload
        bookUpdateOne(record: BookRecord!, filter: BookFilter): Payload
        bookUpdateById(_id: MongoID!, record: BookRecord!): Payload
        bookUpdateMany(record: BookRecord!, filter: BookFilter): Many
        bookRemoveById(_id: MongoID!): Payload
      }`,
    expected: 'bookMany _id bookById bookCreateOne bookUpdateById bookRemoveById',
    paging: 'offset',
    update: { _id: '1', record: { title: 'a' } },
  },
  {
    name: 'mutations of one record by a query',
    sdl: `
      type Book { _id: ID title: String }
      input BookQueryInput { _id: ID title: String title_gt: String AND: [BookQueryInput!] }
      input BookUpdateInput { _id: ID title: String }
      type Query { books(query: BookQueryInput, limit: Int): [Book]! book(query: BookQueryInput): Book }
      type Mutation {
        insertOneBook(data: BookUpdateInput!): Book
        updateOneBook(query: BookQueryInput, set: BookUpdateInput!): Book
        replaceOneBook(query: BookQueryInput, data: BookUpdateInput!): Book
        deleteOneBook(query: BookQueryInput!): Book
      }`,
    expected: 'books _id book insertOneBook updateOneBook deleteOneBook',
    paging: 'none',
    update: { query: { _id: '1' }, set: { title: 'a' } },
  },
  {
    name: 'only uncapped filters',
    sdl: `
      type Book { id: ID! title: String }
      type Payload { book: [Book] numUids: Int }
      enum Orderable { title }
      input Text { eq: String }
      input BookFilter { id: [ID!] title: Text and: [BookFilter] }
      input BookOrder { asc: Orderable desc: Orderable then: BookOrder }
      input BookPatch { title: String }
      input UpdateBookInput { filter: BookFilter! set: BookPatch remove: BookPatch }
      type Query {
        queryBook(filter: BookFilter, order: BookOrder, first: Int, offset: Int): [Book]
        getBook(id: ID!): Book
      }
      type Mutation {
        addBook(input: [BookPatch!]!): Payload
        updateBook(input: UpdateBookInput!): Payload
        deleteBook(filter: BookFilter!): Payload
      }`,
    expected: 'queryBook id getBook addBook updateBook deleteBook',
    paging: 'offset',
    criteria: { filter: { title: { eq: 'a' } }, order: { desc: 'title' } },
  },
  {
    name: 'plural mutations that take a where',
    sdl: `
      type Book { id: ID! title: String }
      type Books { books: [Book!]! }
      type DeleteInfo { nodesDeleted: Int! }
      input BookWhere { id: ID title: String title_CONTAINS: String AND: [BookWhere!] }
      input BookInput { title: String }
      input BookOptions { limit: Int offset: Int }
      type Query { books(where: BookWhere, options: BookOptions): [Book!]! }
      type Mutation {
        createBooks(input: [BookInput!]!): Books!
        updateBooks(where: BookWhere, update: BookInput): Books!
        deleteBooks(where: BookWhere): DeleteInfo!
      }`,
    expected: 'books id books createBooks updateBooks deleteBooks',
    paging: 'offset',
  },
  {
    name: 'filters that are capped at one row',
    sdl: `${PAGE_INFO}
      interface Node { nodeId: ID! }
      type Book implements Node { nodeId: ID! id: String! title: String }
      type BookEdge { node: Book! cursor: String! }
      type BookConnection { edges: [BookEdge!]! pageInfo: PageInfo! }
      type Changed { affectedCount: Int! records: [Book!]! }
      input Text { eq: String }
      input BookFilter { id: Text title: Text }
      input BookInput { id: String title: String }
      type Query { bookCollection(first: Int, after: String, filter: BookFilter): BookConnection }
      type Mutation {
        insertIntoBookCollection(objects: [BookInput!]!): Changed
        updateBookCollection(set: BookInput!, filter: BookFilter, atMost: Int! = 20): Changed!
        deleteFromBookCollection(filter: BookFilter, atMost: Int! = 20): Changed!
      }`,
    expected:
      'bookCollection id bookCollection insertIntoBookCollection updateBookCollection deleteFromBookCollection',
    paging: 'cursor',
    update: { set: { title: 'a' }, filter: { id: { eq: '1' } }, atMost: 1 },
  },
  {
    name: 'values under attributes',
    sdl: `
      type Book { title: String }
      type BookEntity { id: ID attributes: Book }
      type One { data: BookEntity }
      type Pagination { total: Int! }
      type Meta { pagination: Pagination! }
      type Many { data: [BookEntity!]! meta: Meta! }
      input Text { eq: String ne: String in: [String] }
      input BookFilters { id: Text title: Text }
      input Paging { page: Int pageSize: Int start: Int limit: Int }
      input BookInput { title: String }
      type Query { books(filters: BookFilters, pagination: Paging, sort: [String]): Many book(id: ID): One }
      type Mutation { updateBook(id: ID!, data: BookInput!): One deleteBook(id: ID!): One }`,
    expected: 'books id book - updateBook deleteBook',
    paging: 'offset',
    criteria: { filters: { title: { eq: 'a' } }, sort: ['title:desc', 'id:asc'] },
  },
  {
    name: 'numbered pages of docs, sorted by a text',
    sdl: `
      type Book { id: Int! title: String }
      type Books { docs: [Book!]! totalDocs: Int! hasNextPage: Boolean! nextPage: Int }
      input Text { equals: String not_equals: String contains: String }
      input Whole { equals: Int greater_than: Int exists: Boolean }
      input Book_where { id: Whole title: Text }
      input BookData { title: String }
      type Query {
        Books(where: Book_where, limit: Int, page: Int, pagination: Boolean, sort: String): Books
        Book(id: Int!): Book
      }
      type Mutation { updateBook(id: Int!, autosave: Boolean, data: BookData!): Book }`,
    expected: 'Books id Book - updateBook -',
    paging: 'page',
    criteria: { where: { title: { equals: 'a' } }, sort: '-title' },
    update: { id: 1, data: { title: 'a' } },
  },
  {
    name: 'the id under sys',
    sdl: `
      type Sys { id: String! }
      type Book { sys: Sys! title: String }
      type BookCollection { total: Int! skip: Int! limit: Int! items: [Book]! }
      type Query { bookCollection(skip: Int = 0, limit: Int = 100): BookCollection book(id: String!): Book }`,
    expected: 'bookCollection id book - - -',
    paging: 'offset',
  },
  {
    name: 'a verb joined to a lower-case name',
    sdl: `
      type book { id: Int! title: String }
      type bookConnection { items: [book!]! endCursor: String hasNextPage: Boolean! }
      input bookInput { id: Int title: String }
      type Query { books(first: Int, after: String): bookConnection! book_by_pk(id: Int!): book }
      type Mutation {
        createbook(item: bookInput!): book
        updatebook(id: Int!, item: bookInput!): book
        deletebook(id: Int!): book
      }`,
    expected: 'books id book_by_pk createbook updatebook deletebook',
    paging: 'cursor',
    update: { id: 1, item: { title: 'a' } },
  },
  {
    name: 'a suffixed type, and another name for the id in mutations',
    sdl: `
      type BookType { id: ID! title: String! }
      type Saved { ok: Boolean book: BookType }
      type Query { allBooks: [BookType] bookById(bookId: Int!): BookType }
      type Mutation {
        createBook(title: String!): Saved
        updateBook(bookId: ID!, newTitle: String): Saved
        deleteBook(pk: ID!): Saved
      }`,
    expected: 'allBooks id bookById createBook updateBook deleteBook',
    paging: 'none',
    update: { bookId: '1', newTitle: 'a' },
  },
  {
    name: 'a natural key',
    sdl: `
      type Book { id: ID! slug: String! title: String! }
      type BookFeed { books: [Book!]! booksCount: Int! }
      input Changes { title: String }
      type Query { books(limit: Int, offset: Int): BookFeed! book(slug: String!): Book }
      type Mutation { updateBook(slug: String!, changes: Changes!): Book deleteBook(slug: String!): Boolean }`,
    expected: 'books slug book - updateBook deleteBook',
    paging: 'offset',
    update: { slug: '1', changes: { title: 'a' } },
  },
  {
    name: 'unions for answers, and a token for the next page',
    sdl: `
      type Book { id: ID! title: String! }
      type Problem { message: String! title: Int }
      type BookPage { results: [Book!]! nextPageToken: String }
      type Saved { book: Book! }
      union Listed = BookPage | Problem
      union Found = Book | Problem
      union Written = Saved | Problem
      input ListInput { pageSize: Int! pageToken: String }
      input ById { id: ID! }
      input Edit { id: ID! title: String }
      type Query { listBooks(input: ListInput!): Listed! getBook(input: ById!): Found! }
      type Mutation { editBook(input: Edit!): Written! destroyBook(input: ById!): Found! }`,
    expected: 'listBooks id getBook - editBook destroyBook',
    paging: 'cursor',
    update: { input: { id: '1', title: 'a' } },
  },
  {
    name: 'lists under the viewer, read through node',
    sdl: `${PAGE_INFO}
      interface Node { id: ID! }
      type Book implements Node { id: ID! title: String! }
      type BookConnection { nodes: [Book] pageInfo: PageInfo! }
      type User implements Node { id: ID! books(first: Int, after: String): BookConnection! }
      type Payload { clientMutationId: String book: Book }
      input Attributes { title: String }
      input UpdateBookInput { clientMutationId: String bookId: ID! attributes: Attributes! }
      type Query { viewer: User! node(id: ID!): Node }
      type Mutation { updateBook(input: UpdateBookInput!): Payload }`,
    expected: 'viewer.books id node - updateBook -',
    paging: 'cursor',
    update: { input: { bookId: '1', attributes: { title: 'a' } } },
  },
  {
    name: 'a prefix on every root field',
    sdl: `
      type Book { id: ID! title: String! }
      type Query { shelf_listBooks(page: Int = 1, size: Int): [Book!]! shelf_getBook(id: ID!): Book }
      type Mutation { shelf_updateBook(id: ID!, title: String): Book shelf_deleteBook(id: ID!): Boolean }`,
    expected: 'shelf_listBooks id shelf_getBook - shelf_updateBook shelf_deleteBook',
    paging: 'page',
  },
  {
    name: 'a namespace for each verb',
    sdl: `
      type Book { _id: ID! title: String! }
      type BookPage { data: [Book]! after: String before: String }
      input BookInput { title: String! }
      input PartialBookInput { title: String }
      type Query { allBooks(_size: Int, _cursor: String): BookPage! findBookByID(id: ID!): Book }
      type Create { book(data: BookInput!): Book }
      type Update { book(id: ID!, data: PartialBookInput!): Book }
      type Mutation { create: Create update: Update }`,
    expected: 'allBooks _id findBookByID create.book update.book -',
    paging: 'cursor',
    update: { id: '1', data: { title: 'a' } },
  },
  {
    name: 'a response object around everything',
    sdl: `
      type Book { id: ID! title: String! }
      type BooksResponse { success: Boolean! message: String errors: [String] books: [Book!] }
      type BookResponse { success: Boolean! message: String data: Book }
      input BookDto { title: String }
      type Query { getAllBooks: BooksResponse! getSingleBook(bookID: ID!): BookResponse! }
      type Mutation {
        addNewBook(bookData: BookDto!): BookResponse!
        updateBookById(bookID: ID!, bookData: BookDto!): BookResponse!
        removeBookById(bookID: ID!): BookResponse!
      }`,
    expected: 'getAllBooks id getSingleBook addNewBook updateBookById removeBookById',
    paging: 'none',
    update: { bookID: '1', bookData: { title: 'a' } },
  },
];
