// The pages of the built site, and the ways between them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { check } from 'linkinator';
import type { Page } from 'puppeteer-core';
import { DotsBoard } from '../../src/dots/index.js';
import { FreeCellBoard } from '../../src/freecell/index.js';
import { Board } from '../../src/hanoi/index.js';
import { LondonBoard } from '../../src/london/index.js';
import { textOf, visit } from '../package/browser.js';
import { address, pages, select, targetOf, untilShown } from './site.js';

const follow = (page: Page, selector: string) =>
  Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

describe('every page', () => {
  it('has the same top links', () => {
    for (const page of pages) {
      const links = select(page, '.top-links a:not(.name)');
      assert.deepEqual(
        links.map((link) => `${link.textContent} ${targetOf(link, page)}`),
        ['Manual index.html', 'Reference modules.html', 'Examples examples/index.html#examples'],
        page,
      );
    }
  });

  it('loads without an error, and fits a phone with its top links in sight', () =>
    visit(address('index.html'), async (page) => {
      await page.setViewport({ width: 360, height: 700 });
      const unfit = [];
      for (const name of pages) {
        await page.goto(address(name));
        await untilShown(page);
        const fits = await page.$eval('.top-links a:last-child', (link) => {
          const { right, top } = link.getBoundingClientRect();
          const isInSight = document.elementFromPoint(right - 2, top + 10) === link;
          return isInSight && document.documentElement.scrollWidth <= innerWidth;
        });
        if (!fits) unfit.push(name);
      }
      assert.deepEqual(unfit, []);
    }));

  it('has no dead link or anchor', async () => {
    const { links } = await check({
      path: pages.map(address),
      recurse: true,
      checkFragments: true,
      linksToSkip: (link) => Promise.resolve(!link.startsWith('http://127.0.0.1:')),
    });
    assert.ok(links.length > pages.length);
    const dead = links.filter(({ state }) => state === 'BROKEN');
    assert.deepEqual(
      dead.map(({ url, parent }) => `${url} in ${parent}`),
      [],
    );
  });
});

describe('the home page', () => {
  it('has a board to play in place of the screenshot', () =>
    visit(address('index.html'), async (page) => {
      await untilShown(page);
      assert.equal(await page.$('img[src*=screenshot]'), null);
      await page.click('hanoi-board >>> [data-disk="1"]');
      await page.click('hanoi-board >>> [data-peg="3"]');
      assert.equal(await textOf(page, 'hanoi-board >>> [part=count]'), '1');
    }));

  it('leads to examples that work', () =>
    visit(address('index.html'), async (page) => {
      await follow(page, '.top-links ::-p-text(Examples)');
      await follow(page, 'a[href="plain/index.html"]');
      await page.waitForSelector('hanoi-board >>> [data-disk="4"]');
    }));
});

describe("the reference's first page", () => {
  const entries = select('modules.html', '.entry');

  it('opens with the main names of Hanoi, and has the other games after them', () => {
    assert.deepEqual(
      entries.map((entry) => entry.querySelector('h2 a')!.textContent).join(' '),
      'Board Disk DiskMove MoveLog <hanoi-board> ' +
        'DotsBoard <dots-board> FreeCellBoard <freecell-board> LondonBoard <london-board>',
    );
  });

  it('gives each a line, and a sample that uses it', () => {
    for (const entry of entries) {
      const [name, line, sample] = ['h2', 'p', 'pre code'].map(
        (part) => entry.querySelector(part)!.textContent,
      );
      assert.match(line, /\w+ \w+.*\.$/s);
      assert.ok(sample.includes(name.replace('>', '')), name);
    }
  });

  it("takes a sample from the source's comment", () => {
    const source = readFileSync('src/hanoi/disk.ts', 'utf8').replace(/^ \* ?|\n/gm, '');
    const sample = entries[1].querySelector('pre code')!.textContent.replaceAll('\n', '');
    assert.ok(source.includes(`\`\`\`ts${sample}\`\`\``), sample);
  });
});

describe('the page of a type', () => {
  const fieldsOf = (page: string) =>
    select(page, '.tsd-member > h3 > span').map(({ textContent }) => textContent);

  for (const [home, board] of Object.entries({
    'hanoi-board': new Board(),
    'hanoi-board_dots': new DotsBoard(),
    'hanoi-board_freecell': new FreeCellBoard({ deal: 1 }),
    'hanoi-board_london': new LondonBoard(),
  })) {
    it(`lists the fields of a move log and of a snapshot in ${home}`, () => {
      const snapshot = pages.find((page) => new RegExp(`/${home}\\.\\w*Snapshot`).test(page))!;
      for (const [page, data] of [
        [`interfaces/${home}.MoveLog.html`, board.toLog()],
        [snapshot, board.getSnapshot()],
      ] as const) {
        const missing = Object.keys(data).filter((field) => !fieldsOf(page).includes(field));
        assert.deepEqual(missing, [], page);
      }
    });
  }

  it('is there for the detail of `board-complete`, with what each game adds', () => {
    const fields = fieldsOf('interfaces/Shared_types.CompleteDetail.html');
    for (const field of ['moveCount', 'optimal', 'winner'])
      assert.ok(fields.includes(field), field);
  });
});
