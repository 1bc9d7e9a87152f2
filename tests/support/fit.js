/** A phone at 200% zoom, the smallest phone both ways up, and a small one. */
export const SMALL_SCREENS = [
  [195, 422],
  [320, 568],
  [568, 320],
  [360, 640],
];

/** Runs in the page. Lists the words that are broken across lines, and whatever is cut off at the side. */
export function misfits() {
  const faults = [];
  const range = document.createRange();
  const dialog = document.querySelector("dialog");
  for (const part of dialog ? [dialog] : document.querySelectorAll("header, #panel")) {
    const frame = part.getBoundingClientRect();
    const outside = ({ left, right }, box) => left < box.left - 1 || right > box.right + 1;
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      // These end in an ellipsis, or are only for screen readers.
      if (text.parentElement.closest("h1, #meter dt, .caption, .description, textarea")) continue;
      const control = text.parentElement.closest("button, label")?.getBoundingClientRect() ?? frame;
      for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\d]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const pieces = [...range.getClientRects()];
        if (pieces.length > 1) faults.push(`broken: ${word}`);
        else if (pieces.some((piece) => outside(piece, frame) || outside(piece, control)))
          faults.push(`cut off: ${word}`);
      }
    }
    for (const button of part.querySelectorAll("button"))
      if (button.offsetWidth > 0 && outside(button.getBoundingClientRect(), frame))
        faults.push(`cut off: ${button.textContent}`);
  }
  return faults;
}
