// Sets two slow things going while the application's own files are still on their way.
// The worker wakes for any connection.
(globalThis.browser ?? chrome).runtime.connect().disconnect();
// modules/headStart.ts has listed the files of each page.
for (const list of document.querySelectorAll(`template[data-route="${/\w+/.exec(location.hash)}"]`))
  document.head.append(document.importNode(list.content, true));
