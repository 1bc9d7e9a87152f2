/**
 * The lower-case name of a shortcut's key, on any layout. A Latin letter is itself wherever it lies.
 * The number row, and the letters of other scripts, go by their place on an American keyboard.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[?؟]$/.test(key)) return "?";
  const byPlace = /^(?:Digit(\d)|Key(.))$/.exec(code);
  const latin = /^[a-z]$/i.test(key);
  const otherLetter = /^[^ -~]+$/.test(key) ? byPlace?.[2] : undefined;
  const numberRow = byPlace?.[1] ?? { Minus: "-", Equal: "=" }[code];
  return ((latin ? key : (numberRow ?? otherLetter)) ?? key).toLowerCase();
}
