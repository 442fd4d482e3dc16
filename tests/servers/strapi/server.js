const { createStrapi } = require('@strapi/strapi');
const { seed } = require('./seed');

async function main() {
  const strapi = await createStrapi({ appDir: __dirname, distDir: __dirname }).load();

  // Strapi makes up its tokens, so a known one is stored directly.
  const accessKey = strapi.service('admin::api-token').hash(process.env.API_TOKEN);
  await strapi.db
    .query('admin::api-token')
    .create({ data: { name: 'Tests', type: 'full-access', accessKey } });

  await seed(strapi);
  await strapi.listen();
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
