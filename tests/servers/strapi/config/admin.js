module.exports = {
  serveAdminPanel: false,
  auth: { secret: 'throw-away-secret' },
  apiToken: { salt: 'throw-away-salt' },
  transfer: { token: { salt: 'throw-away-salt' } },
  secrets: { encryptionKey: 'throw-away-key' },
  ai: { enabled: false },
};
