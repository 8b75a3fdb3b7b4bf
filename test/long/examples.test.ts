// The example pages, opened from file:// and used as a visitor would.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { HanoiBoardElement } from '../../src/hanoi/element/hanoi-board.js';
import { example, textOf, textsOf, visit } from '../package/browser.js';

describe('the examples', () => {
  it('have the game on the front page, and a link to every example', () =>
    visit(example('.'), async (page) => {
      assert.equal((await page.$$('#game >>> [part~=disk]')).length, 5);
      assert.equal((await page.$$('.games >>> [part~=board]')).length, 4);
      assert.equal(await page.$('>>> [part=status] .error'), null);
      const links = await page.$$eval('nav a', (found) => found.map(({ href }) => href));
      const pages = links.filter((link) => !link.includes('/docs/site/'));
      const folders = readdirSync('examples').filter((name) =>
        existsSync(`examples/${name}/index.html`),
      );
      assert.deepEqual(
        folders.filter((name) => !pages.includes(example(name))),
        [],
      );
      assert.deepEqual(
        pages.filter((link) => !existsSync(fileURLToPath(link))),
        [],
      );
    }));

  for (const name of ['plain', 'theming', 'replay', 'london', 'dots', 'freecell']) {
    it(`show a board and no error in ${name}`, () =>
      visit(example(name), async (page) => {
        assert.ok(await page.$('>>> [part~=board]'));
        assert.equal(await page.$('>>> [part=status] .error'), null);
      }));
  }

  it('word the verdict on homework in view, and drop it with the game', () =>
    visit(example('homework'), async (page) => {
      await page.setViewport({ width: 360, height: 560 });
      await page.$eval('hanoi-board', (board) => board.focus());
      await page.keyboard.type('13123213212313');
      await page.click('footer button');
      assert.equal(
        await textOf(page, 'output'),
        'Handed in: solved in 7 moves, which is the minimum.',
      );
      assert.ok(await (await page.$('output'))!.isIntersectingViewport({ threshold: 1 }));
      await page.click('>>> [data-action=new]');
      assert.equal(await textOf(page, 'output'), '');
    }));

  it("drive a board by the page's own controls", () =>
    visit(example('custom'), async (page) => {
      await page.click('[data-from="1"][data-to="3"]');
      await page.click('#hint');
      await page.waitForSelector('.lit');
      assert.deepEqual(await textsOf(page, '#count, .lit'), ['1', 'A to B']);
      await page.click('[data-action=undo]');
      assert.deepEqual(await textsOf(page, '#count, .lit'), ['0']);
    }));

  it('keep the call stack in step with a replay that is scrubbed', () =>
    visit(example('recursion'), async (page) => {
      await page.focus('>>> [type=range]');
      await page.keyboard.press('End');
      await page.keyboard.press('ArrowLeft');
      assert.deepEqual(await textsOf(page, 'li code'), [
        'hanoi(4, A, C, B)',
        'hanoi(3, B, C, A)',
        'hanoi(2, A, C, B)',
      ]);
    }));

  it('translate every text', () =>
    visit(example('translated'), async (page) => {
      const german = await page.evaluate(
        `Object.keys(document.querySelector('hanoi-board').messages)`,
      );
      assert.deepEqual(
        (german as string[]).sort(),
        Object.keys(HanoiBoardElement.defaultMessages).sort(),
      );
    }));
});
