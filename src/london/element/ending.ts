import type { Services } from '../../element/definition.js';
import type { Ending, ResultMessages } from '../../element/features/result.js';
import { pegEnding } from '../../element/pegs/ending.js';
import type { SideMessages } from '../../element/pegs/messages.js';
import type { LondonMatch } from '../match.js';

/** The result leads on to another puzzle. */
export function londonEnding(
  services: Services<LondonMatch, SideMessages & ResultMessages>,
): Ending {
  const { another } = services.listActions();
  return { ...pegEnding(services), next: another && { ...another, name: 'another' } };
}
