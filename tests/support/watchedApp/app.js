import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { BatchHttpLink } from '@apollo/client/link/batch-http';
import { SetContextLink } from '@apollo/client/link/context';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import UploadHttpLink from 'apollo-upload-client/UploadHttpLink.mjs';
import { createClient as createSocketClient } from 'graphql-ws';

// A small app on Apollo Client. It shows the notes of the API in its address, and renews its token as it goes.

const uri = new URLSearchParams(location.search).get('api');
const RENEWAL_MS = 2000;
let token;

const signIn = new SetContextLink(() => ({
  headers: { authorization: `Bearer ${token}`, 'x-tenant': 'acme' },
}));
const clientOn = (...links) =>
  new ApolloClient({ link: ApolloLink.from([signIn, ...links]), cache: new InMemoryCache() });
const client = clientOn(new HttpLink({ uri }));
const NOTES = gql('query Notes { notes { id title } }');

async function renew() {
  token = await (await fetch('/token', { method: 'POST' })).text();
  const { data } = await client.query({ query: NOTES, fetchPolicy: 'no-cache' });
  document.querySelector('main').textContent = data.notes.map(({ title }) => title).join(', ');
}

async function sha256(text) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

window.app = {
  gql,
  uri,
  renew,
  createSocketClient,
  headers: () => ({ authorization: `Bearer ${token}`, 'content-type': 'application/json' }),
  keepRenewing: () => setInterval(renew, RENEWAL_MS),
  plain: client,
  overGet: clientOn(new HttpLink({ uri, useGETForQueries: true })),
  batched: clientOn(new BatchHttpLink({ uri })),
  persisted: clientOn(new PersistedQueryLink({ sha256 }), new HttpLink({ uri })),
  uploading: clientOn(new UploadHttpLink({ uri })),
};
renew();
