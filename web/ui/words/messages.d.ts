declare module "*.json?messages" {
  const messages: Record<string, import("icu-minify/format").CompiledMessage>;
  export default messages;
}

declare module "virtual:translations" {
  /** Where the build put the compiled translations. */
  const folder: string;
  export default folder;
}
