import { stringify as toYaml } from 'yaml';

// One small collection, as each client writes it: a folder with a query, a token and a header, and a REST call.

const DOCUMENT = 'query Order($id: ID!) {\n  order(id: $id) { id }\n}';
const VARIABLES = '{"id": 9007199254740993, "shop": "{{shop}}"}';

/** Each export, as its files by path. */
export function exportsFor(origin: string): Record<string, Record<string, string>> {
  const values = { base: origin, token: 'token-of-the-team', shop: 'north' };
  const rows = Object.entries(values).map(([name, value]) => ({ name, value, enabled: true }));
  const json = (value) => JSON.stringify(value, null, 2);

  const postman = {
    info: { name: 'Shop', schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json' },
    auth: { type: 'bearer', bearer: [{ key: 'token', value: '{{token}}' }] },
    variable: [{ key: 'shop', value: 'overridden' }],
    item: [
      {
        name: 'Orders',
        item: [
          {
            name: 'One order',
            event: [{ listen: 'test', script: { exec: ['pm.test()'] } }],
            request: {
              method: 'POST',
              description: 'By its id',
              url: { raw: '{{base}}/graphql' },
              header: [
                { key: 'X-Team', value: 'red' },
                { key: 'Content-Type', value: 'application/json' },
              ],
              body: { mode: 'graphql', graphql: { query: DOCUMENT, variables: VARIABLES } },
            },
          },
          { name: 'Health', request: '{{base}}/health' },
        ],
      },
    ],
  };

  const insomniaRequest = {
    name: 'One order',
    url: '{{ _.base }}/graphql',
    headers: [{ name: 'X-Team', value: 'red' }],
    body: {
      mimeType: 'application/graphql',
      text: `{"query":${json(DOCUMENT)},"variables":${VARIABLES.replace('{{shop}}', '{{ _.shop }}')}}`,
    },
  };
  const authentication = { type: 'bearer', token: '{{ _.token }}' };
  const health = { name: 'Health', url: '{{ _.base }}/health' };
  const insomnia4 = {
    _type: 'export',
    __export_format: 4,
    resources: [
      {
        ...insomniaRequest,
        _id: 'r',
        parentId: 'f',
        _type: 'request',
        description: 'By its id',
        afterResponseScript: 'x()',
      },
      { ...health, _id: 'h', parentId: 'f', _type: 'request' },
      { _id: 'f', parentId: 'w', _type: 'request_group', name: 'Orders', authentication },
      { _id: 'w', parentId: null, _type: 'workspace', name: 'Shop' },
      { _id: 'e', parentId: 'w', _type: 'environment', name: 'Base', data: { shop: 'overridden' } },
      { _id: 's', parentId: 'e', _type: 'environment', name: 'Local', data: values },
      {
        _id: 'p',
        parentId: 'e',
        _type: 'environment',
        name: 'Live',
        data: { ...values, base: 'https://live.test', token: 'live' },
      },
    ],
  };
  const insomnia5 = {
    type: 'collection.insomnia.rest/5.0',
    name: 'Shop',
    collection: [
      {
        name: 'Orders',
        authentication,
        children: [
          { ...insomniaRequest, meta: { description: 'By its id' }, scripts: { afterResponse: 'x()' } },
          health,
        ],
      },
    ],
    environments: { name: 'Base', data: values },
  };

  const brunoRequest = {
    url: '{{base}}/graphql',
    headers: [{ name: 'X-Team', value: 'red', enabled: true }],
    auth: { mode: 'inherit' },
    body: { mode: 'graphql', graphql: { query: DOCUMENT, variables: VARIABLES } },
    script: { res: 'x()' },
    docs: 'By its id',
  };
  const bruno = {
    name: 'Shop',
    version: '1',
    root: { request: { auth: { mode: 'bearer', bearer: { token: '{{token}}' } } } },
    environments: [{ name: 'Local', variables: rows }],
    items: [
      {
        type: 'folder',
        name: 'Orders',
        items: [
          { type: 'graphql', name: 'One order', seq: 1, request: brunoRequest },
          { type: 'http', name: 'Health', seq: 2, request: { url: '{{base}}/health' } },
        ],
      },
    ],
  };
  const block = (name, text) => `${name} {\n${text.replace(/^/gm, '  ')}\n}\n`;
  const bru = (blocks) =>
    Object.entries(blocks)
      .map(([name, text]) => block(name, text))
      .join('\n');

  return {
    Postman: {
      'shop.postman_collection.json': json(postman),
      'local.postman_environment.json': json({
        name: 'Local',
        values: rows.map(({ name, ...row }) => ({ key: name, ...row })),
      }),
    },
    'Insomnia 4': { 'Insomnia.json': json(insomnia4) },
    'Insomnia 5': { 'Insomnia.yaml': toYaml(insomnia5) },
    'Bruno’s export': { 'Shop.json': json(bruno) },
    'Bruno’s .bru files': {
      'shop/bruno.json': json({ version: '1', name: 'Shop', type: 'collection' }),
      'shop/package.json': '{}',
      'shop/collection.bru': bru({ auth: 'mode: bearer', 'auth:bearer': 'token: {{token}}' }),
      'shop/environments/Local.bru': bru({
        vars: rows.map(({ name, value }) => `${name}: ${value}`).join('\n'),
      }),
      'shop/Orders/Health.bru': bru({
        meta: 'name: Health\nseq: 2',
        get: 'url: {{base}}/health\nbody: none',
      }),
      'shop/Orders/One order.bru': bru({
        meta: 'name: One order\ntype: graphql\nseq: 1',
        post: 'url: {{base}}/graphql\nbody: graphql\nauth: inherit',
        headers: 'X-Team: red',
        'body:graphql': DOCUMENT,
        'body:graphql:vars': VARIABLES,
        'script:post-response': 'if (x) {\n}',
        docs: 'By its id',
      }),
    },
    'Bruno’s YAML files': {
      'shop/opencollection.yml': toYaml({
        opencollection: '1.0.0',
        info: { name: 'Shop' },
        request: { auth: { type: 'bearer', token: '{{token}}' } },
      }),
      'shop/environments/Local.yml': toYaml({ name: 'Local', variables: rows }),
      'shop/orders/folder.yml': toYaml({ info: { name: 'Orders', type: 'folder' } }),
      'shop/orders/health.yml': toYaml({
        info: { name: 'Health', type: 'http' },
        http: { url: '{{base}}/health' },
      }),
      'shop/orders/one.yml': toYaml({
        info: { name: 'One order', type: 'graphql', seq: 1 },
        graphql: { ...brunoRequest, script: undefined, auth: 'inherit', body: brunoRequest.body.graphql },
        runtime: { scripts: [{ type: 'after-response', code: 'x()' }] },
      }),
    },
  };
}
