// Keeps the app's own files, so that it still opens and explains itself when the server is away.
// Nothing under /api is ever stored or answered from here.
const CACHE = "spielkiste";
const PAGE = "/";
const MOST_FILES = 300;

async function keep(key, response) {
  const cache = await caches.open(CACHE);
  await cache.put(key, response);
  // Keys are in the order of storing, so files of earlier releases go first.
  const oldest = (await cache.keys()).slice(0, -MOST_FILES);
  await Promise.all(oldest.map((request) => cache.delete(request)));
}

async function fetchAndKeep(event, key) {
  const response = await fetch(event.request);
  // Unknown addresses are answered with the page, which must not be kept as some other file.
  const isPage = response.headers.get("content-type")?.includes("text/html") ?? false;
  if (response.status === 200 && isPage === (key === PAGE)) event.waitUntil(keep(key, response.clone()));
  return response;
}

async function networkFirst(event, key) {
  try {
    return await fetchAndKeep(event, key);
  } catch {
    return (await caches.match(key, { ignoreVary: true })) ?? Response.error();
  }
}

async function cacheFirst(event, key) {
  return (await caches.match(key, { ignoreVary: true })) ?? fetchAndKeep(event, key);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/assets/")) event.respondWith(cacheFirst(event, pathname));
  else if (pathname === "/logo.svg") event.respondWith(networkFirst(event, pathname));
  else if (event.request.mode === "navigate" && !/^\/api(\/|$)/.test(pathname)) {
    event.respondWith(networkFirst(event, PAGE));
  }
});
