/** The properties that set the game up. */
export interface FreeCellProperties {
  /** A deal number from 1 to 2,147,483,647. Default: a random one. */
  deal: number | null | undefined;
  /** Any position, as the board text of Freecell Solver: one column a line. */
  layout: string | null | undefined;
  /** Leaves every move home to the player. */
  noAutoMoves: boolean;
}
