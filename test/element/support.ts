import { fixture } from '@open-wc/testing';
import type { Game } from '../../src/core/game.js';
import type { BoardEventDetails } from '../../src/match/events.js';
import type { FullElement } from '../../src/element/features/full-element.js';
import { isWebKit, mouse } from '../support/input.js';
import type { Driver } from './driver.js';

/** Any game's element, as far as these helpers care. */
type Host = HTMLElement & { updateComplete: Promise<boolean> };

export const nextFrame = () => new Promise(requestAnimationFrame);
export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

// A swipe across an empty part of the page must not take the browser back.
document.documentElement.style.overscrollBehaviorX = 'none';

afterEach(() => {
  localStorage.clear();
  scrollTo(0, 0);
});

// The runner clones a failure to report it, and waits for ever where that holds an element.
afterEach(function () {
  const failure = this.currentTest?.err;
  try {
    structuredClone({ ...failure });
  } catch {
    Object.assign(failure!, { actual: undefined, expected: undefined });
  }
});

export function setAttributes(element: Element, attributes: Record<string, string>) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

/** Makes an element with attributes, not yet on the page. */
export function create<Made extends HTMLElement>(tag: string, attributes = {}) {
  const element = document.createElement(tag) as Made;
  setAttributes(element, attributes);
  return element;
}

/** Puts an element on the page until the test ends, inside the `#slot` of some markup if given. */
export async function show<Shown extends Host>(element: Shown, around = '<div></div>') {
  const wrapper = await fixture(around);
  (wrapper.querySelector('#slot') ?? wrapper).append(element);
  await settled(element);
  return element;
}

/** Waits until the element has rendered and nothing in it moves. */
export async function settled(element: Host) {
  await atRest(element);
  if (!(element as Partial<FullElement>).board?.isComplete) return;
  // The result comes in the frame after the last piece has landed.
  await nextFrame();
  await atRest(element);
}

async function atRest(element: Host) {
  for (;;) {
    while (!(await element.updateComplete));
    // WebKit measures a piece where the last frame had it.
    if (isWebKit) await nextFrame();
    // Firefox never ends an animation that is out of sight.
    const moving = element.checkVisibility() ? element.shadowRoot!.getAnimations() : [];
    const ending = moving.filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    if (!ending.some(({ playState }) => playState === 'running')) return;
    await nextFrame();
  }
}

export const find = (element: Host, selector: string) =>
  element.shadowRoot!.querySelector<HTMLElement>(selector)!;

export const findAll = (element: Host, selector: string) => [
  ...element.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];

export const part = (element: Host, name: string) => find(element, `[part~="${name}"]`);

/** The page's own button for an action, or else the element's. */
export function button(element: Host, action: string) {
  const selector = `[data-action="${action}"]`;
  return element.querySelector<HTMLElement>(selector) ?? find(element, selector);
}

/** Gives an element buttons of the page's own. */
export function addControls(element: Host, actions = ['new', 'undo', 'redo', 'hint', 'replay']) {
  const buttons = actions.map(
    (name) =>
      `<button style="color: #000; background: #eee" data-action="${name}"><b>${name}</b></button>`,
  );
  element.innerHTML = `<div slot="controls">${buttons.join(' ')}</div>`;
}

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** All that the status holds, with what only a screen reader gets. */
export const spoken = (element: Host) => tidy(find(element, '[role=status]').textContent);

/** What the status shows. */
export function status(element: Host) {
  const copy = find(element, '[role=status]').cloneNode(true) as HTMLElement;
  copy.querySelector('.announcement')?.remove();
  return tidy(copy.textContent);
}

/** Clicks a button with the mouse, opening the menu first where it is in there. */
export async function press(element: Host, action: string) {
  await element.updateComplete;
  if (!button(element, action).checkVisibility()) await press(element, 'menu');
  button(element, action).scrollIntoView({ block: 'nearest' });
  await mouse.click(button(element, action));
  await element.updateComplete;
}

/** Collects the details of an event. */
export function record<Name extends keyof BoardEventDetails>(target: EventTarget, name: Name) {
  const details: BoardEventDetails[Name][] = [];
  target.addEventListener(name, (event) => details.push((event as CustomEvent).detail));
  return details;
}

/** Plays moves with the real mouse. */
export async function playByMouse<Board extends Game>(
  driver: Driver<Board>,
  element: FullElement<Board>,
  moves: readonly string[],
) {
  for (const move of moves) {
    await settled(element);
    const { from, to } = driver.gesture(element, move);
    await mouse.drag(from, to);
  }
  await settled(element);
}
