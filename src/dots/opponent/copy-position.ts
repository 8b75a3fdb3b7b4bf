import { badSetting, isRecord } from '../../core/checks.js';
import type { DotsBoard } from '../board.js';
import { Grid } from '../grid.js';
import { Position } from '../position.js';

/**
 * A board's position as it is now. It is read from the snapshot, because the board may come from
 * another copy of the package. Throws `bad-setup` for anything that is no Dots and Boxes board.
 */
export function copyPosition(board: DotsBoard): Position {
  const snapshot = typeof board?.getSnapshot === 'function' ? board.getSnapshot() : undefined;
  if (!isRecord(snapshot?.lines)) throw badSetting('The board', 'a DotsBoard', board);
  const position = new Position(new Grid(snapshot.rows, snapshot.columns));
  for (const name of Object.keys(snapshot.lines)) position.draw(position.grid.lineNamed(name)!);
  return position;
}
