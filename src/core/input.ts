import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { BoardError, quote } from './errors.js';
import { checkInputSize } from './limits.js';

/** How PNG, JPEG, GIF, PDF, gzip, ZIP (also .docx and .xlsx) and older Office files begin. */
const BINARY_STARTS = [
  '\x89PNG',
  '\xff\xd8\xff',
  'GIF8',
  '%PDF',
  '\x1f\x8b',
  'PK\x03\x04',
  '\xd0\xcf\x11\xe0',
];

/** Searching for each of these is ten times as quick as one regular expression for all. */
const UNTIDY = ['\0', '\r', '\x1b', '\x85', '\xa0', '\xad'];

/* eslint-disable no-control-regex -- Control characters are what these look for. */
const INVISIBLE = new RegExp(
  [
    // NUL, byte order and direction marks, soft hyphens and their like.
    /[\0\p{Default_Ignorable_Code_Point}]/u,
    // A terminal's colours and cursor, and clearing its screen: ESC [ 2 J.
    /\x1b\[[0-?]{0,40}[ -/]{0,2}[@-~]/,
    // The title of its window: ESC ] 0 ; title BEL.
    /\x1b\][^\x07\x1b\n]{0,200}(?:\x07|\x1b\\)/,
    // Its reset and its character set: ESC c, ESC ( B.
    /\x1b[ -/]{0,2}[0-~]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
/** The two bytes of an arrow such as → in UTF-16 with no byte order mark, read as UTF-8. */
const BROKEN_ARROW = /\0\ufffd[!%']|[!%']\ufffd\0/g;
/* eslint-enable no-control-regex */
/** A no-break or zero-width space, or the mark of bytes that were no UTF-8. */
const GAP = /[\xa0\u200b\ufffd]/g;
const LINE_END = /\r\0?\n|[\r\x85\u2028]/g;
/** Replacing all at once takes many times a large text's memory. A slice ends between words. */
const SLICE = /[^]{1,65536}[^\s,]{0,99}(?:\r?\0?\n)?/g;

/** Turns a text, or a file's bytes, into text with `\n` line ends and nothing invisible. */
export function decodeInput(input: unknown): string {
  if (typeof input === 'string') {
    checkInputSize(input.length);
    return tidy(input);
  }
  if (!ArrayBuffer.isView(input)) {
    throw new BoardError('bad-log', `Please give text or a Uint8Array, not ${quote(input)}.`);
  }
  checkInputSize(input.byteLength);
  const bytes = new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (BINARY_STARTS.some((binary) => start.startsWith(binary))) {
    throw new BoardError('bad-log', 'This is no text file. Please save the moves as plain text.');
  }
  return tidy(legacyHookDecode(bytes));
}

function tidy(text: string): string {
  if (!UNTIDY.some((sign) => text.includes(sign)) && !/[\u0100-\uffff]/.test(text)) return text;
  // Unlike replacing, joining leaves a text in one piece and not in one for each match.
  return text.replace(SLICE, (slice) =>
    slice
      .replace(LINE_END, '\n')
      .replace(BROKEN_ARROW, '→')
      .replace(GAP, ' ')
      .split(INVISIBLE)
      .join(''),
  );
}
