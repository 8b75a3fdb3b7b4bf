import { keyboard } from '../support/input.js';

/** Presses keys, and returns those whose default was not prevented, which a slide deck would take. */
export async function unhandledKeys(element: HTMLElement, keys: string[]) {
  const events: KeyboardEvent[] = [];
  element.addEventListener('keydown', (event) => events.push(event), true);
  await keyboard.press(...keys);
  return events.filter(({ defaultPrevented }) => !defaultPrevented).map(({ key }) => key);
}
