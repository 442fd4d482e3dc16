// Sets two slow things going while the application's own files are still on their way.
// The worker wakes for any connection.
(globalThis.browser ?? chrome).runtime.connect().disconnect();
// modules/headStart.ts has listed the files of each page.
const page = location.pathname.includes('popup') ? 'popup' : /\w+/.exec(location.hash);
for (const list of document.querySelectorAll(`template[data-route="${page}"]`))
  document.head.append(document.importNode(list.content, true));
