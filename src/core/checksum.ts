/** The 32-bit FNV-1a hash of a text (Fowler, Noll and Vo), in hexadecimal. It is stored, so it must never change. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16);
}
