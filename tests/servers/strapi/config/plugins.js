module.exports = {
  graphql: { config: { maxLimit: 25, landingPage: false, apolloServer: { introspection: true } } },
  'users-permissions': { config: { jwtSecret: 'throw-away-secret' } },
};
