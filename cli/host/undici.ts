// A module of its own, as a bundle that is loaded on demand has no named exports of a CommonJS package.
export { Agent, EnvHttpProxyAgent } from 'undici';
