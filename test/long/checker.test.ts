// The checker page, opened from file:// and used as a teacher would.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { example, textOf, textsOf, visit } from '../package/browser.js';

const THREE_DISKS = 'A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C';

async function paste(page: Page, text: string) {
  await page.click('#clear');
  await page.focus('#text');
  await page.keyboard.sendCharacter(text);
  // That counted as typing. By way of the clipboard it becomes a real paste.
  for (const command of ['SelectAll', 'Cut', 'Paste']) {
    await page.keyboard.press('F9', { commands: [command] });
  }
}

async function setDisks(page: Page, disks: string) {
  await page.click('[name=disks]', { count: 3 });
  await page.keyboard.press('Backspace');
  await page.keyboard.type(disks);
}

const withAnswer = (text: string, use: (page: Page) => Promise<void>) =>
  visit(example('checker'), async (page) => {
    await setDisks(page, '2');
    await paste(page, text);
    await use(page);
  });

const heading = (page: Page) => textOf(page, '#verdict h2');

const detail = (page: Page) => textOf(page, '#detail');
const goalChoices = (page: Page) => textsOf(page, '[name=goalPeg] option');

/** Types into one of the fields under “More settings”. */
async function fill(page: Page, name: string, text: string) {
  if (!(await page.$('details[open]'))) await page.click('summary');
  await page.type(`[name=${name}]`, text);
}

describe('the checker page', () => {
  it('opens on an example that is right', () =>
    visit(example('checker'), async (page) => {
      assert.equal(await detail(page), 'It moves 3 disks in 7 moves, which is the minimum.');
    }));

  it('marks nothing while the peg names disagree with Pegs, and offers to mend that', () =>
    withAnswer('P->Q\nP->S\nQ->S', async (page) => {
      await fill(page, 'pegNames', 'P Q R S');
      assert.match(await detail(page), /^“Pegs” is 3, but “Peg names” has 4\./);
      await page.click('#actions button');
      assert.equal(await page.$eval('select[name=pegs]', ({ value }) => value), '4');
      assert.match(await textOf(page, 'dl'), /2 disks from peg P to peg S, 4 pegs/);
    }));

  for (const field of ['start', 'goal']) {
    it(`marks nothing while the ${field} position disagrees with Disks or Pegs`, () =>
      withAnswer('A->B', async (page) => {
        await fill(page, field, '114');
        assert.match(await detail(page), /has a disk on peg 4, but “Pegs” is 3\.$/);
        await page.click('#actions button');
        assert.match(await detail(page), /places 3 disks, but the puzzle has 2\.$/);
        await page.click('#actions button');
        assert.match(await textOf(page, 'dl'), /3 disks from .*position 114.*, 4 pegs/);
      }));
  }

  it('lists the goals that the other fields allow, also with no answer', () =>
    visit(example('checker'), async (page) => {
      await page.click('#clear');
      await page.select('[name=pegs]', '4');
      assert.deepEqual((await goalChoices(page)).slice(2), ['Peg 2', 'Peg 3', 'Peg 4']);
      await page.select('[name=goalPeg]', '4');
      await page.select('[name=pegs]', '3');
      assert.equal(await textOf(page, '[name=goalPeg] :checked'), 'The last peg');
      await fill(page, 'pegNames', 'P Q R');
      await fill(page, 'start', '22');
      assert.deepEqual((await goalChoices(page)).slice(2), ['Peg P', 'Peg R']);
      await fill(page, 'goal', '13');
      assert.deepEqual(await goalChoices(page), ['See below']);
    }));

  it('measures to the nearest peg where any other will do', () =>
    withAnswer('A->C\nA->B', async (page) => {
      await page.select('[name=goalPeg]', 'any');
      assert.match(await detail(page), /The nearest goal, peg B, is 1 move away\.$/);
      // The distances 3, 2 and 1 lie on one straight line.
      const line = await page.$eval('#distance .played', (path) => path.getAttribute('d')!);
      const [first, second, third] = line.split('L').map((point) => +point.split(',')[1]);
      assert.ok(first < second && Math.abs(third - 2 * second + first) < 0.01);

      await page.focus('#text');
      await page.keyboard.type('\nC->B');
      assert.match(await detail(page), /3 moves, which is the minimum/);
    }));

  it('takes the minimum over all pegs where any other will do', () =>
    withAnswer('A->B\nB->C', async (page) => {
      await setDisks(page, '1');
      await page.select('[name=allowedMoves]', 'adjacent');
      await page.select('[name=goalPeg]', 'any');
      assert.match(await detail(page), /2 moves, 1 more than the minimum/);
    }));

  it("names the page's fields in its messages, and no option of the engine", () =>
    withAnswer('I would rather not.', async (page) => {
      assert.match(await detail(page), /^No moves were found\. .* under “Pattern”\.$/);
      await fill(page, 'diskNames', 'tiny');
      assert.match(await detail(page), /^Please give each disk a short name .*“Disk names”/);
      await fill(page, 'pattern', 'go');
      assert.match(await detail(page), /^Please give a “Pattern” with \{to\}/);
      assert.match(
        (await page.evaluate(`faults.explain({ code: 'bad-log', option: 'field' })`)) as string,
        /^This is a file of many answers\./,
      );
    }));

  it('keeps a goal that only more pegs allow over a reload', () =>
    withAnswer('A->B\nA->D\nB->D', async (page) => {
      await page.select('[name=pegs]', '5');
      await page.select('[name=goalPeg]', '4');
      await page.reload();
      assert.match(await textOf(page, 'dl'), /2 disks from peg A to peg D, 5 pegs/);
    }));

  it('marks against the puzzle above the text, whatever the text speaks of', () =>
    withAnswer(`${THREE_DISKS}\n\nWould you like it for 4 disks?`, async (page) => {
      const [question, text] = await page.$$eval('#settings, #editor', (parts) =>
        parts.map((part) => part.getBoundingClientRect().toJSON()),
      );
      assert.ok(question.bottom <= text.top);
      await setDisks(page, '');
      assert.equal(await heading(page), 'Which puzzle was set?');
      await setDisks(page, '5');
      assert.equal(await heading(page), 'Unfinished after 7 moves');
      await page.click('#actions button');
      assert.equal(await heading(page), 'Solved in 7 moves');
      assert.match(await textOf(page, 'dl'), /3 disks from peg A to peg C, 3 pegs, standard rules/);
      await page.select('[name=allowedMoves]', 'adjacent');
      assert.equal(await heading(page), 'Move 1 is illegal');
    }));

  it('sees a tower on another peg, and offers that as the goal', () =>
    withAnswer('A->C\nA->B\nC->B', async (page) => {
      assert.equal(await heading(page), 'The tower is on peg B, not on peg C');
      await page.click('#actions button');
      assert.match(await heading(page), /^Solved/);
    }));

  it('lets the user pick one of several lists that differ', () =>
    withAnswer('A draft:\nA->C\nA->C\n\nWait, that is wrong.\n\nA->B\nA->C\nB->C', async (page) => {
      assert.equal(await heading(page), 'Not marked: the lists differ');
      await page.click('#actions button:last-child');
      assert.match(await heading(page), /^Solved/);
      assert.match(await textOf(page, 'dl'), /Lines 7–9/);
      await page.select('[name=list]', '0');
      assert.equal(await heading(page), 'Move 2 is illegal');
    }));

  it('tells a text that it cannot read from an illegal move, in words and in colour', () =>
    withAnswer('A->B\nA->B', async (page) => {
      const look = () => page.$eval('#verdict h2', (title) => getComputedStyle(title).color);
      const illegal = await look();
      await paste(page, 'I would rather not.');
      assert.equal(await heading(page), 'Not marked: this could not be read');
      assert.notEqual(await look(), illegal);
    }));

  it('follows the text as it is typed, and keeps the two together after Back', () =>
    withAnswer('A->B\nA->C\n', async (page) => {
      assert.equal(await heading(page), 'Unfinished after 2 moves');
      await page.keyboard.type('C->B');
      assert.equal(await heading(page), 'Move 3 is illegal');
      await page.goto(example('plain'));
      await page.goBack();
      assert.equal(await page.$eval('textarea', ({ value }) => value), 'A->B\nA->C\nC->B');
      assert.equal(await heading(page), 'Move 3 is illegal');
    }));

  it('scrolls to a fault far down, and marks its line', () =>
    withAnswer(`${'A->B\nB->A\n'.repeat(100)}C->A\n`, async (page) => {
      assert.equal(await textOf(page, '#actions'), 'Show line 201');
      const fault = await page.waitForSelector('.lines .fault');
      assert.equal(await textOf(page, '.lines .fault'), 'C->A');
      assert.ok(await fault!.isIntersectingViewport());
    }));

  it("labels the pegs as the answer does, and asks for unknown names by the page's control", () =>
    withAnswer('Rome -> Oslo\nRome -> Bern\nOslo -> Bern', async (page) => {
      assert.match(await textOf(page, '#detail'), /“Peg names”/);
      await page.type('[name=pegNames]', 'Rome Oslo Bern');
      assert.match(await heading(page), /^Solved/);
      assert.deepEqual(await textsOf(page, '>>> [data-peg]'), ['Rome', 'Oslo', 'Bern']);
    }));
});
