// <hanoi-board> through a bundler that splits, where the reader of other notations is a chunk of its own.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { HTTPRequest, Page } from 'puppeteer-core';
import { Board, formatMoveLog } from '../../src/hanoi/index.js';
import { launch, visit } from '../package/browser.js';
import { project, scriptTag, served, writePage } from '../package/site.js';
import { splitBundle } from '../package/split.mjs';

const ARROWS = 'A->B A->C B->C';
const MOVES = ['1,2', '2,3', '1,3'];

const browser = await launch();
const chunks = await splitBundle("import 'hanoi-board/element';", project.folder);
for (const { name, code } of chunks) project.write(name, code);
const reader = served(chunks.find(({ isFirst }) => !isFirst)!.name);
const file = project.write('arrows.txt', ARROWS);
writePage(
  'split.html',
  `<script type="module" src="stdin.js"></script><hanoi-board id="element"></hanoi-board>
  <script>
    const errors = [];
    element.addEventListener('board-error', ({ detail }) => errors.push(detail.error.toJSON()));
  </script>`,
);

/** Holds back the request for the reader, and resolves to it once it is made. */
async function holdReader(page: Page) {
  await page.setRequestInterception(true);
  const requested = new Promise<HTTPRequest>((resolve) => {
    page.on('request', (request) => {
      if (request.url() === reader) resolve(request);
      else void request.continue();
    });
  });
  return { requested };
}

const PLAYED = 'element.board.moves.map(String)';
/** Sets a property, and gives the moves that the element has straight after. */
const set = (page: Page, name: string, value: string) =>
  page.evaluate(`element.${name} = ${JSON.stringify(value)}; ${PLAYED}`);
const untilPlayed = (page: Page, moves: string[]) =>
  page.waitForFunction(`${PLAYED}.join(' ') === '${moves.join(' ')}'`);
const untilSaid = (page: Page, text: string) =>
  page.waitForFunction(
    `element.shadowRoot.querySelector('[part=status]')?.textContent.includes('${text}')`,
  );
async function open(page: Page) {
  const field = await page.waitForSelector('hanoi-board >>> input[type=file]');
  await field!.uploadFile(file);
}

describe('the reader of other notations, as a chunk', () => {
  const url = served('split.html');

  it("is not loaded for the package's own forms, which are shown at once", () =>
    visit(url, async (page) => {
      const board = new Board({ disks: 2 });
      for (const [index, format] of (['json', 'text', 'compact'] as const).entries()) {
        board.move(MOVES[index]);
        const shown = await set(page, 'log', formatMoveLog(board.toLog(), format));
        assert.deepEqual(shown, MOVES.slice(0, index + 1));
      }
      await page.waitForNetworkIdle({ idleTime: 50 });
      assert.equal(await page.evaluate(`performance.getEntriesByName('${reader}').length`), 0);
    }));

  it('is waited for by the first log in another notation, and by no later one', () =>
    visit(url, async (page) => {
      const { requested } = await holdReader(page);
      await set(page, 'log', ARROWS);
      await untilSaid(page, 'Loading the game');
      await (await requested).continue();
      await untilPlayed(page, MOVES);
      assert.deepEqual(await set(page, 'log', 'A->C'), ['1,3']);
      assert.deepEqual(await page.evaluate('errors'), []);
    }));

  it('is loaded for src', () =>
    visit(url, async (page) => {
      await set(page, 'src', 'arrows.txt');
      await untilPlayed(page, MOVES);
    }));

  it("is loaded for the player's file", () =>
    visit(url, async (page) => {
      await open(page);
      await untilPlayed(page, MOVES);
    }));

  for (const [what, log, moves] of [
    ['in another notation', 'A->C', ['1,3']],
    ["in the package's own text", '# disks=2\n1,2', ['1,2']],
  ] as const) {
    it(`gives way to a later log ${what}`, () =>
      visit(url, async (page) => {
        const { requested } = await holdReader(page);
        await set(page, 'log', ARROWS);
        await set(page, 'log', log);
        await (await requested).continue();
        await page.evaluate(`import('${reader}').then(() => new Promise(requestAnimationFrame))`);
        assert.deepEqual(await page.evaluate(PLAYED), moves);
      }));
  }

  for (const [what, give, said] of [
    ['log', (page: Page) => set(page, 'log', ARROWS), 'could not be loaded'],
    ['src', (page: Page) => set(page, 'src', 'arrows.txt'), 'could not be loaded'],
    ['file', open, 'could not be opened just now'],
  ] as const) {
    it(`is a board-error where it cannot be loaded for a ${what}, and own logs still open`, async () => {
      // The browser logs the failed request, which `visit` would count as a fault.
      const page = await browser.newPage();
      const { requested } = await holdReader(page);
      await page.goto(url);
      await give(page);
      await (await requested).abort();
      await untilSaid(page, said);
      const errors = (await page.evaluate('errors')) as { code: string; message: string }[];
      assert.deepEqual(
        errors.map(({ code }) => code),
        ['load-failed'],
      );
      assert.match(errors[0].message, /reads this notation could not be loaded.*reload the page/);
      assert.deepEqual(await set(page, 'log', '# disks=2\n1,2'), ['1,2']);
    });
  }
});

describe('the classic script', () => {
  it('reads another notation at once, from a file', () => {
    const path = writePage(
      'classic.html',
      `<hanoi-board id="element" log="${ARROWS}"></hanoi-board>
      ${scriptTag('dist/hanoi-board.min.js')}<script>const first = ${PLAYED};</script>`,
    );
    return visit(pathToFileURL(path).href, async (page) => {
      assert.deepEqual(await page.evaluate('first'), MOVES);
    });
  });
});
