/** Bytes as text that can stand in a page. It compresses nearly as well as they do, and base64 a quarter worse. */

/** Turns WebAssembly's commonest bytes into characters that HTML leaves alone. */
const MASK = 123;

export function pack(bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte ^ MASK)).join("");
  // HTML would change these, or take them for markup. Only a character's low byte is read.
  return text.replace(/[\0\r<]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 256));
}

export function unpack(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index) ^ MASK;
  return bytes;
}
