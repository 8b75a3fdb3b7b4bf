/** Each weight's value in the three sets, in the order in which the sets are tried. */
const VALUES = {
  /** Each move made so far. */
  move: [22, 12, 45],
  /** Each card that is not home. */
  card: [59, 20, 9],
  /** Each rank by which the first card of a column falls short of a king. */
  lowBase: [10, 7, 10],
  /** A card that does not fit the one under it, and covers no lower card. */
  loose: [50, 75, 71],
  /** A card that does not fit the one under it, and covers a lower card. */
  blocks: [40, 88, 114],
  /** On top of `blocks`, each rank by which the lowest covered card falls short of a king. */
  blocksLow: [3, -3, -2],
  /** On top of `loose` or `blocks`, each covered card that it would fit on. */
  coversPlace: [38, 10, 12],
  /** Each card above one that its foundation takes next. */
  coversNext: [18, 20, 32],
  /** Each cell in use. */
  cell: [134, 188, 263],
  /** Each column in use. */
  column: [89, 115, 216],
  /** Having no free cell or empty column. */
  noRoom: [98, 69, 45],
  /** Having just one. */
  roomForOne: [51, 28, -7],
  /** In favour of a step to an empty column. */
  fillsColumn: [35, 46, 52],
  /** In favour of a step from the same column as the step before. */
  digsOn: [61, 127, 178],
  /** In favour of a step that splits a run. */
  splits: [-46, -70, -121],
  /** In favour of a step that uncovers a card that can go home. */
  uncoversNext: [116, 116, 102],
  /** In favour of a step that uncovers a card that fits on another column. */
  uncoversMover: [41, 100, 103],
  /** On top of `uncoversMover`, where the card under that one could go next. */
  uncoversTwo: [60, 108, 105],
  /** In favour of a step that uncovers a card on which another can be put. */
  uncoversPlace: [51, 18, 5],
};

/** What the search counts against a state, or in favour of a step. All are whole numbers. */
export type Weights = Record<keyof typeof VALUES, number>;

/** The sets of weights. */
export const WEIGHTS: readonly Weights[] = [0, 1, 2].map((set) => {
  const entries = Object.entries(VALUES).map(([name, values]) => [name, values[set]]);
  return Object.fromEntries(entries) as Weights;
});
