/** `localStorage`, which can throw when it is merely named. */

/** Where version 1 kept its records. */
export const VERSION_1 = "maria-robie:";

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
