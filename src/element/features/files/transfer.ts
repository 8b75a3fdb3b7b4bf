import { BoardError, isBoardError, quote } from '../../../core/errors.js';
import { checkInputSize } from '../../../core/limits.js';

/** Offers a JSON text as a download. */
export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.click();
  URL.revokeObjectURL(link.href);
}

/** How long a server may send nothing. */
const PATIENCE_MS = 20_000;

/** The bytes at a URL, or why there are none. It stops as soon as there are too many, or it stalls. */
export async function fetchBytes(
  url: string,
  signal: AbortSignal,
): Promise<Uint8Array | BoardError> {
  const fetching = new AbortController();
  signal.addEventListener('abort', () => fetching.abort());
  const giveUp = (): void => fetching.abort(new Error('the server does not answer'));
  let timer = setTimeout(giveUp, PATIENCE_MS);
  let size = 0;
  const chunks: Uint8Array<ArrayBuffer>[] = [];

  function write(chunk: Uint8Array<ArrayBuffer>): void {
    clearTimeout(timer);
    timer = setTimeout(giveUp, PATIENCE_MS);
    size += chunk.length;
    checkInputSize(size);
    chunks.push(chunk);
  }

  try {
    const response = await fetch(url, { signal: fetching.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    checkInputSize(Number(response.headers.get('content-length')));
    await response.body?.pipeTo(new WritableStream({ write }));
    return await readBytes(new File(chunks, url));
  } catch (error) {
    // Not every browser rejects with the reason of an abort.
    return loadError(url, fetching.signal.reason ?? error);
  } finally {
    clearTimeout(timer);
  }
}

/** The bytes of a file, or why there are none. One that is too large is not read. */
export async function readBytes(file: File): Promise<Uint8Array | BoardError> {
  try {
    checkInputSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    return loadError(file.name, error);
  }
}

function loadError(name: string, error: unknown): BoardError {
  const problem = `${quote(name)} could not be loaded (${(error as Error).message}).`;
  return isBoardError(error) ? error : new BoardError('load-failed', problem);
}
