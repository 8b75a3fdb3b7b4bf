// The examples as a part of the site.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { textOf, visit } from '../package/browser.js';
import { address, pages } from './site.js';

/** The scheme that a page is drawn in, as its default colour of text shows. */
const schemeOf = (page: Page) =>
  page.$eval('body', (body) => {
    const probe = body.appendChild(document.createElement('i'));
    probe.style.color = 'CanvasText';
    return getComputedStyle(probe).color === 'rgb(0, 0, 0)' ? 'light' : 'dark';
  });

describe('every example', () => {
  for (const [theme, system, scheme] of [
    ['dark', 'light', 'dark'],
    ['light', 'dark', 'light'],
    ['os', 'dark', 'dark'],
  ]) {
    it(`is ${scheme} if the site's theme is "${theme}" and the system is ${system}`, () =>
      visit(address('index.html'), async (page) => {
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: system }]);
        await page.select('#tsd-theme', theme);
        const examples = pages.filter((name) => name.startsWith('examples/'));
        assert.ok(examples.length > 10);
        for (const name of examples) {
          await page.goto(address(name));
          assert.equal(await schemeOf(page), scheme, name);
        }
      }));
  }
});

describe("the front page's HTML", () => {
  it('sets up the game that is chosen above it, also after a reload', () =>
    visit(address('examples/index.html'), async (page) => {
      const tag = async () => (await textOf(page, 'pre')).split('\n')[1];
      for (const [choice, attributes] of [
        ['Four pegs', 'disks="5" pegs="4"'],
        ['Adjacent', 'disks="3" allowed-moves="adjacent"'],
        ['Classic', 'disks="5"'],
        ['Cyclic', 'disks="3" allowed-moves="cyclic"'],
      ]) {
        await page.click(`#variants ::-p-text(${choice})`);
        assert.equal(await tag(), `<hanoi-board ${attributes}></hanoi-board>`);
      }
      await page.click('#game >>> [data-peg="1"]');
      await page.click('#game >>> [data-peg="2"]');
      await page.reload();
      assert.equal(await tag(), '<hanoi-board disks="3" allowed-moves="cyclic"></hanoi-board>');
    }));
});
