import type { Services } from '../../element/definition.js';
import { pegEnding } from '../../element/pegs/ending.js';
import type { SideMessages } from '../../element/pegs/messages.js';
import type { LondonMatch } from '../match.js';
import type { Ending } from '../../element/ending.js';

/** The result leads on to another puzzle. */
export function londonEnding(services: Services<LondonMatch, SideMessages>): Ending {
  const { another } = services.listActions();
  return { ...pegEnding(services), next: another && { ...another, name: 'another' } };
}
