// What one line holds: a number or a bullet, perhaps a label, its moves, and a remark.

import { quote } from '../../core/errors.js';
import { MAX_MOVES, tooManyMoves } from '../../core/limits.js';
import { agree, ARROW, Grammar, ORDER, PEG_NOUN, type Spelling, withoutMarkup } from './grammar.js';
import { isBare, type WrittenMove } from './list.js';
import { keyOf, PEG_WORD, SIZE_WORD } from './names.js';
import type { ReadOptions } from './options.js';
import { Pattern } from './patterns.js';
import { withRecordsSpelled } from './tables.js';

/** A line, as far as it can be told alone. */
export interface Line {
  /**
   * A `broken` line is meant as moves, and has none or more than those read. `filler` has no
   * sentence: it is a position, a drawing or a rule. A `title` leads on to what follows.
   */
  kind: 'moves' | 'broken' | 'filler' | 'comment' | 'title' | 'words';
  /** What follows its number or bullet, without markup. */
  text: string;
  moves: WrittenMove[];
  /** Its bullet, or the wording around its number. */
  style: string;
  /** It is -1 for a blank line. */
  indent: number;
  /** The numbers of its first and its last step. */
  number?: number;
  lastNumber?: number;
  isLabelled?: boolean;
  /** How many of its characters are no part of a move. */
  prose: number;
}

const BULLET =
  /^(?:#{2,6} ?|([-+•·>◦▪])(?!\d) ?|[|│├└─]+ ?|(?:[a-z][.)]|\d+\.\d+\.?|\d+[a-z][.)]) )*/i;
const NUMBER =
  /(?:(?:step|move) ?#?|[#([])?(\d+)(?:[.)\]](?!\d+(?:[^\d→>-]|$))| ?[:|]| [-–—](?= )|(?<=[a-z#] ?\d+)(?= |$)|(?= move)) ?(?:[:|] ?)?/iy;
const LABEL_END = /(?<![-=])[:;?>=|] ?|\b(?:is|are|get) /g;
const BETWEEN_MOVES = /(?: ?\([^()]{0,80}\))?[ ,;.|]*/y;
/** How a remark on a move may begin. Anything else may be a part of the move. */
const REMARK = /^(?: ?[^\w ]|$| (?:using|via|with|on|onto|so|which|[a-z]{3,}ing|to [a-z]{3,})\b)/i;
/** More of a list, such as the third peg in `A->B->C`, or an ellipsis. */
const LEFT_OVER = new RegExp(
  `^(?: ?${ARROW} ?\\w{0,2}(?:$|[,;.]| ?${ARROW})|[ ,;]*(?:\\.\\.\\.|[([]?\\d[\\d ,;]*$))`,
);
/** What a position is told in: a label before figures, and the words for its parts. */
const POSITION = new RegExp(
  `^[^:=]{0,30}[:=](?=.*[\\d[])|\\b(?:${PEG_NOUN}s?|${PEG_WORD}|${SIZE_WORD}|dis[ck]s?|state|status|position|current|initial|after|move|now|empty|none|top|bottom)\\b`,
  'gi',
);
/** Of a longer line, only this much is searched for a label or a remark. */
const SAMPLE = 500;

let usualGrammar: Grammar | undefined;

/** Reads lines in the usual notations, or by a pattern. */
export class LineReader {
  /** Whether the caller has stated the notation, so that nothing else is a move. */
  readonly isStated: boolean;
  readonly #grammar: Grammar;
  readonly #spellings: Spelling[];
  readonly #example: string;
  readonly #known = new Map<string, Line>();

  /** A `template` is read beside the usual notations, and a `pattern` in their place. */
  constructor(options: ReadOptions, template?: string) {
    const { pattern = template, pegNames, diskNames } = options;
    this.isStated = !!options.pattern;
    if (pegNames ?? diskNames) {
      this.#grammar = new Grammar(options);
    } else {
      usualGrammar ??= new Grammar({});
      this.#grammar = usualGrammar;
    }
    this.#spellings = this.isStated ? [] : [this.#grammar];
    if (pattern) this.#spellings.unshift(new Pattern(pattern, options));
    this.#example = pattern ? `"${pattern}"` : '"1,2" or "A->C"';
  }

  /** The message for a text that is meant as a move. */
  complaint(text: string): string {
    return `${quote(text.trim())} is not a whole move. Please write one such as ${this.#example}.`;
  }

  read(written: string): Line {
    // Taking the markup out of a long line is slow, and only worth it for a line of moves.
    const start = written.slice(0, SAMPLE);
    const line = this.#known.get(start) ?? this.#read(start);
    if (this.#known.size < 5000) this.#known.set(start, line);
    return written.length > SAMPLE && line.moves.length ? this.#read(written) : line;
  }

  #read(written: string): Line {
    const spelled = this.isStated ? written : withRecordsSpelled(written);
    const text = withoutMarkup(spelled.replace(/^\s*(?:\*(?= )|<li>|\\item)/i, '- '));
    const indent = written.search(/\S/);
    const line: Line = { kind: 'words', text, moves: [], style: '', indent, prose: 0 };
    if (this.#readMoves(line, text)) return line;
    // "#REF!" and "#N/A" are a spreadsheet's errors.
    if (/^(?:#(?![#\d]|[A-Z/\d]+[!?]?[,;])|\/\/)/.test(text)) return { ...line, kind: 'comment' };

    const [bullets, bullet = ''] = BULLET.exec(text)!;
    line.text = text.slice(bullets.length);
    line.style = bullet;
    if (bullets && this.#readMoves(line, line.text)) return line;
    const step = matchAt(NUMBER, line.text, 0);
    if (step) {
      line.text = line.text.slice(step[0].length);
      line.number = +step[1];
      line.lastNumber = line.number;
      line.style = keyOf(step[0].replace(/\d+/, '1'));
      if (this.#readMoves(line, line.text)) return line;
    }
    for (const { index, 0: sign } of line.text.slice(0, 200).matchAll(LABEL_END)) {
      const label = line.text.slice(0, index);
      const labelled = { ...line, isLabelled: true };
      if (!this.#readMoves(labelled, line.text.slice(index + sign.length))) continue;
      // "Move 2 disks: A->B" is a step of a plan, and "The key move is A->C" a remark.
      const isPlan = (line.style || ORDER.test(label)) && /dis[ck]s/i.test(label);
      if (labelled.moves.length > 1 || !(isPlan || /\w/.test(sign))) return labelled;
    }
    const isTitle = /[:=]$/.test(text) || bullets.includes('#');
    const hasWords = /\p{L}{2}|←|<[-=]/u.test(line.text.replace(POSITION, ''));
    const begins = this.#begins(line.text) && (hasWords || !/^dis/i.test(line.text));
    const isBroken = (begins && !isTitle) || /^[([]?\.\.\./.test(line.text);
    return {
      ...line,
      kind: isBroken ? 'broken' : !hasWords ? 'filler' : isTitle ? 'title' : 'words',
    };
  }

  #moveAt(text: string, at: number): ReturnType<Spelling['read']> {
    return this.#spellings[0].read(text, at) ?? this.#spellings.at(1)?.read(text, at);
  }

  #begins(text: string): boolean {
    return this.#spellings.some((spelling) => spelling.begins(text));
  }

  /** Gives a line the moves that a text begins with, unless they only begin a sentence. */
  #readMoves(line: Line, text: string): boolean {
    const first = this.#moveAt(text, 0);
    if (!first) return false;
    const moves = [first.move];
    const number = first.number ?? line.number;
    let end = first.end;
    let lastNumber = number;
    while (end < text.length) {
      const at = end + matchAt(BETWEEN_MOVES, text, end)![0].length;
      const plain = this.#moveAt(text, at);
      const step = !plain && matchAt(NUMBER, text, at);
      const next = step ? this.#moveAt(text, at + step[0].length) : plain;
      // Values after a move in words, or words after values, are a remark.
      if (!next || (isBare(first.move) ? next.move.form !== first.move.form : isBare(next.move)))
        break;
      if (moves.push(next.move) > MAX_MOVES) throw tooManyMoves();
      end = next.end;
      lastNumber = step ? +step[1] : (next.number ?? lastNumber);
    }
    const rest = text.slice(end, end + SAMPLE).replace(/ ?(?:#|\/\/).*/, '');
    const isRemark = rest.length < SAMPLE && REMARK.test(rest) && !LEFT_OVER.test(rest);
    if (!isRemark && moves.length === 1 && (isBare(moves[0]) || !LEFT_OVER.test(rest)))
      return false;
    const kind = isRemark && !this.#holdsOtherMove(rest, moves.at(-1)!) ? 'moves' : 'broken';
    Object.assign(line, { kind, moves, number, lastNumber, prose: text.length - end });
    return true;
  }

  #holdsOtherMove(remark: string, move: WrittenMove): boolean {
    for (const { index } of remark.matchAll(this.#grammar.mentions)) {
      const other = this.#moveAt(remark, index)?.move;
      if (other && !isBare(other) && !agree(other, move)) return true;
    }
    const words = remark.replace(/^[ ,;.]*/, '');
    return !!words && this.#begins(words) && !this.#moveAt(words, 0);
  }
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}
