// The oldest browsers that the site is built for, and checked against. docs/maintainers/hosting.md has the reasons.

/** By the names of MDN's compatibility data. */
export const FLOOR = { safari: "15.4", safari_ios: "15.4", firefox: "115", chrome: "100" };

/** The same, as Vite takes it. */
export const BUILD_TARGETS = Object.entries(FLOOR).map(
  ([name, version]) => name.replace("safari_", "") + version,
);
