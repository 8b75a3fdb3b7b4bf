import type { Services } from '../../element/definition.js';
import { pegEnding } from '../../element/pegs/ending.js';
import type { HanoiMatch } from '../match.js';
import { hanoi } from './definition.js';
import { hanoiSide } from './side.js';
import type { HanoiSideMessages } from './side-messages.js';
import type { Ending } from '../../element/ending.js';

/** The usual tower leads on to one with one more disk, and leaves the other pegs empty for its result. */
export function hanoiEnding(services: Services<HanoiMatch, HanoiSideMessages>): Ending {
  const { goal, homePeg, capacities } = services.use(hanoi).figure;
  const isUsualTower = homePeg === capacities.length;
  return {
    ...pegEnding(services),
    next: isUsualTower ? services.use(hanoiSide).oneMoreDisk() : undefined,
    hasRoom: isUsualTower && !goal,
  };
}
