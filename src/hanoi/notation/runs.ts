// Gathers lines into lists: runs of moves on neighbouring lines, or with numbering that goes on.

import { tooLarge } from '../../core/limits.js';
import { agree, ORDER, ROLE } from './grammar.js';
import type { Line, LineReader } from './lines.js';
import { isBare, MoveList } from './list.js';

const MAX_LISTS = 20_000;
const MAX_STRAYS = 100;

/** Words that move one disk, in English, or that have a 1 before two pegs, in any language. */
const ONE_MOVE =
  /^[^(]*(?:\b[Dd]is[ck](?: \d+)? (?:from .{1,30} )?(?:on)?to |\b1\b[^(\d]*\b[A-H]\b.*\b[A-H]\b)/;

/** A line, and which line of the text it is. */
type PlacedLine = Line & { at: number };

/** The lists of one section, as its lines come. */
export class Runs {
  readonly lists: MoveList[] = [];
  /** Whether a marker has given the next list as the answer. */
  isMarked = false;
  /** A setup line that no list has followed yet. */
  setup: MoveList['setup'];
  /** The list that the next line is a neighbour of, and the line that began it or its last step. */
  #run?: { list: MoveList; lead: Line };
  /** The latest list in each style of numbering. */
  readonly #numbered = new Map<string, MoveList>();
  /** A step such as "Step 2:" or "1. Move two disks to B", whose moves may stand under it. */
  #heading?: PlacedLine;
  #isAfterBlank = false;

  constructor(readonly reader: LineReader) {}

  /** Takes the next line. Returns its list, if it is one plain move in that list's own style. */
  add(line: PlacedLine): MoveList | undefined {
    const isBlank = line.indent < 0;
    const list = isBlank || this.#passesOver(line) ? undefined : this.#take(line);
    this.#isAfterBlank = isBlank;
    const isPlain = line.kind === 'moves' && line.moves.length === 1 && !line.isLabelled;
    return isPlain && line.style === this.#run?.lead.style ? list : undefined;
  }

  /** Ends the run of neighbouring lines. */
  end(): void {
    if (this.#heading?.text) this.#takeStep(this.#heading, this.#heading);
    this.#run = undefined;
    this.#heading = undefined;
  }

  /** Adds a list, which takes the marker and the setup line before it. */
  begin(list: MoveList): MoveList {
    if (this.lists.push(list) > MAX_LISTS) throw tooLarge('A text', MAX_LISTS, 'lists of moves');
    list.isMarked = this.isMarked;
    list.setup = this.setup;
    this.isMarked = false;
    this.setup = undefined;
    return list;
  }

  #passesOver({ kind, text, number, indent }: Line): boolean {
    const { list, lead } = this.#run ?? {};
    const first = list?.moves[0];
    if (number !== undefined) return false;
    // After a blank line it is a heading, except in the package's own text.
    if (kind === 'comment') return !this.#isAfterBlank || first?.mayBe === 'source-if-told';
    if (kind === 'words') return this.reader.isStated || indent > (lead?.indent ?? Infinity);
    return kind === 'filler' && !this.#isBadValues(text);
  }

  /** Among bare values or under a setup line, a line of other values is a move that cannot be read. */
  #isBadValues(text: string): boolean {
    const isValues = /^(?=.*\d)\S{1,9}(?:(?:[,;] ?\w{0,9})+|(?: -?\d+)+)$|[,;]\d+$/.test(text);
    return isValues && !!(this.setup ?? this.#run?.list.moves.slice(0, 1).some(isBare));
  }

  #take(line: PlacedLine): MoveList | undefined {
    const { moves, number, text } = line;
    const heading = this.#heading;
    const isWorded = moves.length && !line.isLabelled && !isBare(moves[0]);
    if (heading && number === undefined && (isWorded || !heading.text)) {
      this.#heading = undefined;
      return this.#takeStep(line, heading);
    }
    if (heading) this.end();
    if (number === undefined) return moves.length ? this.#takeMoves(line) : this.#takeWords(line);
    if (moves.length || (text && !ORDER.test(text))) return this.#takeStep(line, line);
    this.#heading = line;
    return undefined;
  }

  /** Takes a line as a step, by its own number or that of its heading. */
  #takeStep(line: PlacedLine, { number = 0, lastNumber, style }: Line): MoveList | undefined {
    let list = this.#numbered.get(style);
    const isNeighbour = list && list === this.#run?.list;
    const next = (list?.number ?? NaN) + 1;
    // Markdown lets every item be number 1.
    const goesOn = number === next || (isNeighbour && line.moves[0] && number === 1 && next === 2);
    if (!goesOn && !line.moves.length) {
      if (number <= 1) this.#numbered.delete(style);
      this.isMarked = false;
      this.#run = undefined;
      return undefined;
    }
    if (list && !goesOn && number > 1 && (isNeighbour || number >= next - 1)) {
      list.fail(line.at, `This is move ${number}, but move ${next} is next.`);
    } else if (!list || !goesOn) {
      list = this.#beginWith(line);
      this.#numbered.set(style, list);
      if (number > 1) list.fail(line.at, `The moves begin at step ${number}. Please give all.`);
    }
    list.number = lastNumber;
    list.hasSteps = true;
    this.#run = { list, lead: line };
    return this.#append(list, line);
  }

  #takeMoves(line: PlacedLine): MoveList | undefined {
    const { moves, isLabelled } = line;
    const [move] = moves;
    const { list, lead } = this.#run ?? {};
    const last = list?.moves[list.lastPlace];
    // A step may be said again, as in "Move: [1, 0, 2]".
    if (last && moves.length === 1 && lead?.number && agree(last, move)) return undefined;

    // Bare values and a labelled move may be something else, and are part only of their like.
    const isLike = !last || last.form === move.form || (isBare(last) && isBare(move));
    if (moves.length === 1 && (isBare(move) ? isLabelled || !isLike : isLabelled && !isLike)) {
      const stray = Object.assign(new MoveList(line.at), { isLabelled: true, mayStray: true });
      if (this.lists.length < MAX_STRAYS) this.lists.push(this.#append(stray, line));
      return undefined;
    }
    const isApart = last ? !isLike && (list.isStray || isBare(last)) : this.#isAfterBlank;
    if (!list || isApart) this.#run = { list: this.#beginWith(line), lead: line };
    return this.#append(this.#run!.list, line);
  }

  #takeWords(line: PlacedLine): MoveList | undefined {
    const { kind, style, text } = line;
    const lead = this.#run?.lead;
    // Words are a step as a bullet among bullets, or where they tell what to move next to a list.
    const isLike = style ? style === lead?.style : !lead?.number && ONE_MOVE.test(text);
    const isStep =
      kind === 'words' &&
      ((isLike && !(lead && this.#isAfterBlank)) || (style && ORDER.test(text)));
    if (kind === 'broken' || this.#isBadValues(text) || isStep) {
      this.#run ??= { list: this.#beginWith(line), lead: line };
      this.#append(this.#run.list, line);
    } else this.end();
    this.isMarked &&= kind !== 'words';
    return undefined;
  }

  #beginWith({ at, isLabelled = false, style, moves }: PlacedLine): MoveList {
    const mayStray = isLabelled || moves.some((move) => isBare(move) || ROLE.test(move.to));
    return Object.assign(this.begin(new MoveList(at)), { isLabelled, mayStray, hasSteps: !!style });
  }

  #append(list: MoveList, { kind, moves, text, at }: PlacedLine): MoveList {
    for (const move of moves) list.add(move, at);
    if (kind !== 'moves') list.fail(at, this.reader.complaint(text));
    this.isMarked = false;
    return list;
  }
}
