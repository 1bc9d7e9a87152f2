// The service worker's care of translations, which it does not fetch in advance as it does all else.

/**
 * Carries the languages that a player has read over to a new release, and then drops the old files.
 * This runs in the service worker, so it may use nothing from outside itself.
 * @param {string} cacheName
 * @param {string} folder where this release's translations are
 */
export function keepWords(cacheName, folder) {
  /** @type {(stage: string, work: (cache: Cache, old: string, renewed: string) => Promise<unknown>) => void} */
  const forOldFiles = (stage, work) =>
    addEventListener(stage, (event) => {
      const done = caches.open(cacheName).then(async (cache) => {
        const old = (await cache.keys()).map(({ url }) => url).filter((url) => !url.includes(folder));
        await Promise.allSettled(old.map((url) => work(cache, url, folder + url.split("/").pop())));
      });
      /** @type {Event & { waitUntil(work: Promise<void>): void }} */ (event).waitUntil(done);
    });
  forOldFiles("install", (cache, _, renewed) => cache.add(renewed));
  forOldFiles("activate", (cache, old) => cache.delete(old));
}
