import type { Actions } from './actions.js';
import type { Controller, Place } from './definition.js';

/** The controllers of one element, the game's view first, and what they offer between them. */
export class Controllers {
  readonly #byFeature = new Map<object, Controller>();
  readonly #all: Controller[] = [];

  add(feature: object, controller: Controller): void {
    this.#byFeature.set(feature, controller);
    this.#all.push(controller);
  }

  /** The controller that a feature has made. */
  readonly of = <Made extends Controller>(feature: { create(services: never): Made }): Made => {
    const controller = this.#byFeature.get(feature);
    if (!controller) throw new Error('A feature must be listed after those that it uses.');
    return controller as Made;
  };

  /** The last controller that has a hook, for the hooks of which only one can act. */
  with(hook: keyof Controller): Controller | undefined {
    return this.#all.findLast((controller) => hook in controller);
  }

  /** What they draw in a place, or nothing if none does. */
  readonly render = (place: Place): unknown[] | undefined => {
    const drawn = this.#all.map(({ places }) => places?.[place]?.());
    return drawn.some(Boolean) ? drawn : undefined;
  };

  actions(): Actions {
    return Object.fromEntries(this.#all.flatMap((one) => Object.entries(one.actions?.() ?? {})));
  }

  classes(): Record<string, boolean> {
    return Object.fromEntries(this.#all.flatMap((one) => Object.entries(one.classes?.() ?? {})));
  }

  onAction(name: string): void {
    for (const controller of this.#all) controller.onAction?.(name);
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    for (const controller of this.#all) controller.onKeyDown?.(event);
  };
}
