import type { Board } from '../hanoi/index.js';
import type { HanoiLiteElement } from '../hanoi/lite/index.js';
import type { LondonBoard } from '../london/index.js';
import type { TowerTrial } from './info.js';
import { adoptPartStyles, NO_LABELS, NO_RING } from './part-styles.js';
import { sharePresses } from './presses.js';

const countMoves = (moves: number, most?: number | null): string =>
  `Moves: ${moves}${most ? ` of ${most}` : ''}`;

/** What a trial has put on the page. Both lite elements have all that a plugin uses of them. */
export interface Shown {
  box: HTMLElement;
  element: HanoiLiteElement;
}

/**
 * Puts a board on the page with its counter, prompt and button, and gives it the keyboard. What it
 * adds outside `display` is taken away when `signal` is aborted.
 */
export function show(
  display: HTMLElement,
  tag: string,
  board: Board | LondonBoard,
  trial: TowerTrial,
  giveUp: () => void,
  signal: AbortSignal,
): Shown {
  const { counter, ...texts } = (trial.messages ?? {}) as {
    counter?: typeof countMoves | string | null;
  };
  const element = Object.assign(document.createElement(tag) as HanoiLiteElement, {
    board,
    showGoal: true,
    noCues: !trial.cues,
    // The end of a trial tells nothing of how well it went.
    messages: { viewOnly: '', finished: () => '', ...texts },
  });
  // The width is the same in every trial, and gives way to a narrow display element.
  const box = display.appendChild(document.createElement('div'));
  box.style.cssText = 'display:grid;grid-template-columns:minmax(0,56rem);justify-content:center';
  const linesBelow = [trial.show_move_counter, trial.prompt, trial.give_up_label].filter(
    Boolean,
  ).length;
  element.style.height = `max(11rem, min(26rem, 90vw, 100svh - ${1 + 2.25 * linesBelow}rem))`;
  // A stimulus keeps the page's scheme, whatever the participant's device prefers.
  element.style.colorScheme = 'inherit';
  box.append(element);

  const addLine = (name: string): HTMLElement =>
    box.appendChild(
      Object.assign(document.createElement('div'), { className: `jspsych-towers-${name}` }),
    );
  if (trial.show_move_counter) {
    const line = addLine('counter');
    const update = (): void => {
      line.textContent =
        typeof counter === 'string'
          ? counter
          : (counter ?? countMoves)(board.moveCount, trial.max_moves);
    };
    board.subscribe(update);
    update();
  }
  if (trial.prompt) addLine('prompt').innerHTML = trial.prompt;
  if (trial.give_up_label) {
    const properties = { className: 'jspsych-btn', textContent: trial.give_up_label };
    const button = Object.assign(document.createElement('button'), properties);
    addLine('give-up').appendChild(button).addEventListener('click', giveUp);
  }

  // The space bar that ended the screen before would pick a piece up when it is let go.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === ' ') event.preventDefault();
  };
  element.addEventListener('keydown', onKeyDown, { capture: true });
  element.focus({ preventScroll: true });
  sharePresses(element, signal);

  adoptPartStyles(element, signal);
  element.classList.toggle(NO_LABELS, trial.show_labels === false);
  // A ring around the first peg would cue a move, so it waits for a key.
  element.classList.add(NO_RING);
  box.addEventListener('keydown', () => element.classList.remove(NO_RING), { capture: true });
  return { box, element };
}
