/** The pieces on each peg, bottom first. */
export type Stacks<Piece> = readonly (readonly Piece[])[];

/** How a piece is drawn. */
export interface Look<Piece> {
  piece: Piece;
  /** What is written on it. */
  mark: string;
  /** Its own styles, such as its width. */
  styles: Record<string, string | number>;
}

/** All that stays the same while a puzzle is played. Pegs count from 1. */
export interface Figure<Piece> {
  /** What a piece is called in parts and `data-` attributes. */
  part: 'disk' | 'ball';
  looks: readonly Look<Piece>[];
  /** The height of a piece, as a fraction of the field's. */
  pieceHeight: number;
  /** How many pieces each peg is tall enough for. */
  capacities: readonly number[];
  /** The position to reach, where it needs a picture. */
  goal?: Stacks<Piece>;
  /** The peg that holds every piece at the end, if one does. */
  homePeg?: number;
  /** The directions in which pieces may go, where not all are allowed. */
  directions?: readonly (readonly [from: number, to: number])[];
}

/** A puzzle of pieces on pegs, as its picture and the player's hand need it. */
export interface Pegs<Piece> {
  readonly figure: Figure<Piece>;
  /** The position shown. */
  readonly stacks: Stacks<Piece>;
  /** The label of each peg. */
  readonly names: readonly string[];
  /** The text of a move, whether it is legal or not. */
  spell(piece: Piece, from: number, to: number): string;
}

/** The peg that holds a piece. */
export const pegOf = <Piece>(stacks: Stacks<Piece>, piece: Piece): number =>
  stacks.findIndex((stack) => stack.includes(piece)) + 1;
