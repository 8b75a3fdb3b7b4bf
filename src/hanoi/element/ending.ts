import type { Services } from '../../element/definition.js';
import type { Ending, ResultMessages } from '../../element/features/result.js';
import { pegEnding } from '../../element/pegs/ending.js';
import type { HanoiMatch } from '../match.js';
import { hanoi } from './definition.js';
import { hanoiSide } from './side.js';
import type { HanoiSideMessages } from './side-messages.js';

/** The result leads on to one more disk. Where the goal is the usual tower, the other pegs are empty. */
export function hanoiEnding(
  services: Services<HanoiMatch, HanoiSideMessages & ResultMessages>,
): Ending {
  const { goal, homePeg, capacities } = services.use(hanoi).figure;
  return {
    ...pegEnding(services),
    next: services.use(hanoiSide).oneMoreDisk(),
    hasRoom: !goal && homePeg === capacities.length,
  };
}
