// Directus imports this native module as it starts, but only scripts in flows and sandboxed extensions use it.
module.exports = {};
