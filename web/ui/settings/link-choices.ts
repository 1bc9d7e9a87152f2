/** The language and theme that the address asks for. They hold for this tab, and are never stored. */

const FIELD = /\b(lang|theme)=([\w-]*)&?/gi;

export const linkChoices: { lang?: string; theme?: string } = {};
/** What the player has since chosen for themselves, which going back to the link does not undo. */
const dropped = new Set<string>();
const listeners: (() => void)[] = [];

export function onLinkChoices(listener: () => void): void {
  listeners.push(listener);
}

/** Notes the choices in the address, and returns the rest of it. */
export function takeLinkChoices(): string {
  const rest = (location.search + location.hash).replace(FIELD, (_, name: string, value: string) => {
    const key = name.toLowerCase();
    if (!dropped.has(key)) Object.assign(linkChoices, { [key]: value.toLowerCase() });
    for (const listener of listeners) listener();
    return "";
  });
  return rest.replace(/[?&]+(?=#|$)/g, "").replace(/#$/, "");
}

/** What keeps the choices through a reload. */
export function choicesQuery(): string {
  const query = String(new URLSearchParams(linkChoices));
  return query && `?${query}`;
}

/** The player's own choice outranks the link's. */
export function dropLinkChoice(name: keyof typeof linkChoices): void {
  delete linkChoices[name];
  dropped.add(name);
  for (const listener of listeners) listener();
  history.replaceState(history.state, "", location.pathname + choicesQuery() + location.hash);
}
