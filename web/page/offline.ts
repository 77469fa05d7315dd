// The service worker: it keeps one edition of the page's files, and serves them with no network.

/** The build fills these in. */
declare const FILES: string[];
declare const EDITION: string;

/** TypeScript cannot load the types of a window and of a service worker together. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const cacheName = `${scope} ${EDITION}`;

async function install(): Promise<void> {
  const addresses = FILES.map((file) => (file === "index.html" ? scope : file));
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  // An open page has loaded all that it will need, so a new edition need not wait for it to close.
  await self.skipWaiting();
}

async function dropOldEditions(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html\b/, "/");
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  if (kept) return kept;
  // The reader of pictures is large, so it is kept only once it has been used.
  const response = await fetch(request);
  if (response.ok && address.startsWith(`${scope}scan/`))
    await (await caches.open(cacheName)).put(address, response.clone());
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldEditions()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
