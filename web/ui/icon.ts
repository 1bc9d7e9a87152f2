/** A line drawing on a grid of 24, like those of the toolbar. */
export function icon(path: string): SVGElement {
  const create = (tag: string): SVGElement => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, line] = [create("svg"), create("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  line.setAttribute("d", path);
  svg.append(line);
  return svg;
}
