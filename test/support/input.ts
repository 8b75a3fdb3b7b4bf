// Real input for the browser tests. After each test, whatever is held is let go, and the viewport
// (800 × 600) and the media features are put back.
import { executeServerCommand } from '@web/test-runner-commands';

/** A place in the viewport, in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A place, or the centre of an element. It must be in the viewport: nothing scrolls by itself. */
export type Target = Point | Element;

type Button = 'left' | 'middle' | 'right';

const isFirefox = navigator.userAgent.includes('Firefox');

export const isChromium = navigator.userAgent.includes('Chrome');
export const isWebKit = !isFirefox && !isChromium;

type Test = (title: string, test: () => Promise<void>) => Mocha.Test;
const itWhere =
  (isPossible: boolean): Test =>
  (title, test) =>
    it(title, isPossible ? test : undefined);

/** Declares a test of what only Chromium's automation can do. Elsewhere it is listed as pending. */
export const itInChromium = itWhere(isChromium);

/** The same for what WebKit's lacks: fingers, the right button, files, and a window under 500 px. */
export const itNotInWebKit = itWhere(!isWebKit);

let needsReset = false;

function send<Result = void>(method: string, ...values: unknown[]): Promise<Result> {
  needsReset = true;
  return executeServerCommand('input', [method, ...values]);
}

afterEach(async () => {
  if (needsReset) await send('reset');
  needsReset = false;
});

const nextFrame = () => new Promise(requestAnimationFrame);

export function centerOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  const zoom = rectZoom(element);
  return { x: (left + width / 2) * zoom, y: (top + height / 2) * zoom };
}

/** WebKit measures an element in pixels that CSS `zoom` has not touched. */
export function rectZoom(element: Element) {
  const zoomed = (element.getRootNode() as ShadowRoot).host?.closest<HTMLElement>('[style*=zoom]');
  return zoomed && !('currentCSSZoom' in element) ? +zoomed.style.zoom : 1;
}

/** In whole pixels, which is all that Firefox takes. */
function pointOf(target: Target): Point {
  const { x, y } = target instanceof Element ? centerOf(target) : target;
  return { x: Math.round(x), y: Math.round(y) };
}

export const mouse = {
  move: (to: Target, steps = 1) => send('mouseMove', pointOf(to), steps),
  down: (button: Button = 'left') => send('mouseDown', button),
  up: (button: Button = 'left') => send('mouseUp', button),
  click: (on: Target, button: Button = 'left', count = 1) =>
    send('click', pointOf(on), button, count),
  doubleClick: (on: Target) => send('click', pointOf(on), 'left', 2),
  /** Turns the wheel where the mouse is. The scrolling may end later. */
  wheel: (deltaY: number, deltaX = 0) => send('wheel', deltaX, deltaY),

  async drag(from: Target, to: Target) {
    await mouse.move(from);
    await mouse.down();
    await mouse.move(to, 2);
    await mouse.up();
  },
};

/** Firefox knows the space bar only by its character. */
const keyOf = (name: string) => (name === 'Space' ? ' ' : name);

export const keyboard = {
  down: (key: string) => send('keyDown', keyOf(key)),
  up: (key: string) => send('keyUp', keyOf(key)),
  type: (text: string) => send('type', text),

  /** Presses keys or chords one after another: `press('Tab', 'Space', 'Control+Shift+Z')`. */
  async press(...chords: string[]) {
    for (const chord of chords) await send('press', chord.split(/\+(?!$)/).map(keyOf));
  },
};

/** A finger on the screen. */
export interface Finger {
  move(to: Target, steps?: number): Promise<void>;
  up(): Promise<void>;
}

let fingerCount = 0;

export const touch = {
  /** Puts a finger down. Several can be down at once. */
  async down(on: Target): Promise<Finger> {
    const id = ++fingerCount;
    // Until it has drawn the page, the browser does not know where a finger must not scroll.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    let at = pointOf(on);
    await send('touchStart', id, at);
    return {
      async move(to, steps = 1) {
        const from = at;
        at = pointOf(to);
        for (let step = 1; step <= steps; step++) {
          const along = (axis: 'x' | 'y') => from[axis] + ((at[axis] - from[axis]) * step) / steps;
          await send('touchMove', id, pointOf({ x: along('x'), y: along('y') }));
          // Browsers hold a finger's movement back until the next frame.
          await nextFrame();
        }
      },
      up: () => send('touchEnd', id),
    };
  },

  async tap(on: Target) {
    await (await touch.down(on)).up();
  },

  async drag(from: Target, to: Target) {
    const finger = await touch.down(from);
    await finger.move(to, 3);
    await finger.up();
  },
};

export async function setViewport(width: number, height: number) {
  await send('setViewport', width, height);
  while (innerWidth !== width || innerHeight !== height) await nextFrame();
}

/** Replaces the emulated media features. Firefox has none: see `itInChromium`. */
export async function emulateMedia(features: {
  'prefers-color-scheme'?: 'light' | 'dark';
  'prefers-reduced-motion'?: 'reduce' | 'no-preference';
  'forced-colors'?: 'active' | 'none';
}) {
  await send('emulateMedia', features);
  await nextFrame();
}

/** How many nodes of the browser's own accessibility tree have a role and a name. */
export const countByRole = (role: string, name: string) => send<number>('countByRole', role, name);

/** Runs `open`, which must bring up the browser's file chooser, and picks a file there. */
export async function chooseFile(
  open: () => Promise<unknown>,
  file: { name: string; content: string | Uint8Array },
) {
  const { name, content } = file;
  await send('expectFileChooser');
  await open();
  await send('chooseFile', name, typeof content === 'string' ? content : [...content]);
}

/** Runs `save`, and returns the file that the browser then downloads. */
export async function download(save: () => Promise<unknown>) {
  await send('expectDownload');
  await save();
  return send<{ name: string; text: string }>('takeDownload');
}
