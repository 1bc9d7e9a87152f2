export type Group<Item> = [Item, ...Item[]];

export function groups<Item>(items: Item[], keyOf: (item: Item) => string): Group<Item>[] {
  const byKey = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.get(key)?.push(item)) byKey.set(key, [item]);
  }
  return [...byKey.values()];
}
