// The direction of imports in web/: see docs/maintainers/architecture.md.

/** Each layer, and the others that it may import. */
const LAYERS = {
  engine: [],
  storage: ["engine"],
  game: ["storage", "engine"],
  coach: ["game", "storage", "engine"],
  board: ["engine/types"],
  ui: ["coach", "game", "storage", "engine", "board", "styles"],
};

export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `${layer}-imports-only-downwards`,
      severity: "error",
      from: { path: `^web/${layer}/` },
      to: { path: "^web/", pathNot: `^web/(${[layer, ...allowed].join("|")})[/.]` },
    })),
    {
      name: "wasm-only-through-engine",
      severity: "error",
      from: { path: "^web/", pathNot: "^web/engine/" },
      to: { path: "^(build/wasm|#wasm)/" },
    },
  ],
  options: {
    // Follows type imports too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(node_modules|build)/" },
  },
};
