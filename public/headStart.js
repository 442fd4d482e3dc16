// Sets the slow things going while the application's own files are still on their way.
{
  const { runtime, storage } = globalThis.browser ?? chrome;
  const page = location.pathname.includes('popup') ? 'popup' : String(/\w+/.exec(location.hash));

  // The calls that the page is about to make, which also wake the worker. lib/extension/messaging/call.ts takes these.
  const calls = new Map();
  globalThis.earlyCalls = calls;
  const ask = (name, input) => {
    const port = runtime.connect();
    const reply = new Promise((answer) => {
      port.onMessage.addListener(answer);
      port.onDisconnect.addListener(() => answer());
    }).finally(() => port.disconnect());
    port.postMessage({ type: 'call', name, input });
    calls.set(name, { input, reply });
    return reply;
  };
  const askOfHost = (hostId) => {
    const ofData = ['schema.model', 'workspace.read'];
    const names = { query: ['queryTabs.list', 'schema.text'], data: ofData, popup: ofData };
    for (const name of (hostId && Object.hasOwn(names, page) && names[page]) || []) ask(name, { hostId });
  };
  const hosts = ask('hosts.list');
  if (page === 'popup') hosts.then((reply) => askOfHost(reply?.value?.activeId));
  else askOfHost(new URLSearchParams(location.hash.split('?')[1]).get('host'));

  // The page is not yet listening for the changes that would outdate them.
  storage.local.onChanged.addListener(function forget() {
    calls.clear();
    storage.local.onChanged.removeListener(forget);
  });

  // modules/headStart.ts has listed the files of each page.
  for (const list of document.querySelectorAll(`template[data-route="${page}"]`))
    document.head.append(document.importNode(list.content, true));
}
