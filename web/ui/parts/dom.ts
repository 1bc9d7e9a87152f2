/** Builds elements. Strings always become text nodes, so nothing from a link or a file can be markup. */

export type Child = Node | string | false | undefined;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(
  label: Child | Child[],
  onClick: () => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", onClick);
  return element;
}

export const PRIMARY = { class: "primary" };

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setAvailable(element: Element, available: boolean): void {
  element.setAttribute("aria-disabled", String(!available));
}
