/** `localStorage`, which can throw when it is merely named. */

/** Every site on an origin shares the one storage. */
export const OURS = "maria-robie";
/** Where version 1 kept its records. */
export const VERSION_1 = `${OURS}:`;
/** Where a page leaves the writes that it could not see through. */
export const NOTE = `${OURS}-unsaved:`;

export function local<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function localKeys(prefix: string): string[] {
  return (local(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}

export function localText(key: string): string | undefined {
  return local((storage) => storage.getItem(key)) ?? undefined;
}
