// Finishes the head of index.html.

/** @returns {import("vite").Plugin} */
export function pageHead() {
  return {
    name: "page-head",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle }) {
        // The development server injects inline styles, which the policy forbids.
        if (!bundle) return html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, "");
        // Otherwise the rules would not be asked for until the script had arrived.
        const rules = Object.keys(bundle).find((name) => /table_bg.*\.wasm$/.test(name));
        const attrs = { rel: "preload", href: `./${rules}`, as: "fetch", crossorigin: true };
        // Most chat apps fetch a preview image only from a full address.
        const site = process.env.PUBLIC_URL?.replace(/\/?$/, "/") ?? "";
        return {
          html: html.replace('content="preview.jpg"', `content="${site}preview.jpg"`),
          tags: [{ tag: "link", attrs, injectTo: "head" }],
        };
      },
    },
  };
}
