// The experiment example, opened from file:// and used as a participant would.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { csvParse } from 'd3-dsv';
import type { Page } from 'puppeteer-core';
import { example, textOf, textsOf, visit } from '../package/browser.js';

type Stacks = (string | number)[][];

/** The first trial was solved, and the page was left during the second. */
const STORED_BY_0_2_0 = {
  date: '2027-01-02',
  showings: [1, 1],
  rows: [
    {
      trial: 1,
      start: [[2, 1], [3], []],
      goal: [[], [3, 2], [1]],
      solved: true,
      num_moves: 2,
      optimal_moves: 2,
      optimal: true,
      rt: 115,
      planning_time: 48,
      execution_time: 67,
      violations: 0,
      put_backs: 0,
      end_reason: 'solved',
      log: {
        format: 'hanoi-board/move-log',
        version: 1,
        game: 'hanoi',
        setup: { pegs: 3, start: '112', goal: '322', movesTarget: null },
        moves: ['1,3', '2,2'],
        times: [89, 115],
        pickups: [48, 106],
        rejected: [],
        putBacks: [],
        hints: 0,
        undos: 0,
      },
      trial_type: 'tower-of-hanoi',
      trial_index: 1,
      plugin_version: '0.3.0',
      time_elapsed: 1730,
      times_shown: 1,
    },
  ],
};

const BOARD = ':is(hanoi-lite, london-lite)';

/** The keys of a shortest solution, by a naive search. With no capacities, the pieces are disks. */
function shortestKeys(start: Stacks, goal: Stacks, capacities?: number[]) {
  const ways = new Map([[JSON.stringify(start), '']]);
  for (const [position, keys] of ways) {
    for (const pair of ['12', '13', '21', '23', '31', '32']) {
      const stacks: Stacks = JSON.parse(position);
      const [from, to] = [stacks[+pair[0] - 1], stacks[+pair[1] - 1]];
      const piece = from.pop();
      const fits = capacities ? to.length < capacities[+pair[1] - 1] : +piece! < +(to.at(-1) ?? 99);
      if (!piece || !fits) continue;
      to.push(piece);
      if (!ways.has(JSON.stringify(stacks))) ways.set(JSON.stringify(stacks), keys + pair);
    }
  }
  return ways.get(JSON.stringify(goal))!;
}

async function begin(page: Page, participant: string) {
  await page.keyboard.type(`${participant}\n`);
  await page.waitForSelector('#next');
}

/** Starts the trial that is offered, and gives the keys that solve it. */
async function startTrial(page: Page) {
  await page.waitForSelector('#next');
  await page.keyboard.press('Enter');
  await page.waitForSelector(BOARD);
  const [start, goal, isLondon] = (await page.evaluate(`{
    const { start, goal } = TRIALS[parseInt(document.querySelector('.jspsych-towers-prompt').textContent.slice(6)) - 1];
    [start, goal, !!document.querySelector('london-lite')];
  }`)) as [Stacks, Stacks, boolean];
  return shortestKeys(start, goal, isLondon ? [3, 2, 1] : undefined);
}

async function playTrial(page: Page) {
  await page.keyboard.type(await startTrial(page));
  await page.waitForSelector(BOARD, { hidden: true });
}

/** Presses a Download button, and gives the file that the browser would save. */
async function download(page: Page, button = '#records .download') {
  await page.waitForSelector(button, { visible: true });
  await page.evaluate(
    `HTMLAnchorElement.prototype.click = function () { window.saved = this; }; 0`,
  );
  await page.click(button);
  const [name, csv] = (await page.evaluate(
    'fetch(saved.href).then(async (file) => [saved.download, await file.text()])',
  )) as string[];
  return { name, rows: csvParse(csv) };
}

/** Some columns of the first participant's CSV, as a text for each row. */
async function firstRecord(page: Page, ...columns: string[]) {
  await page.goto(example('experiment'));
  const { rows } = await download(page);
  return rows.map((row) => columns.map((name) => row[name]).join());
}

/** Opens the page with nothing stored. */
const afresh = (use: (page: Page) => Promise<void>) =>
  visit(example('experiment'), async (page) => {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await use(page);
  });

async function deleteFirstRecord(page: Page) {
  page.on('dialog', (dialog) => dialog.accept());
  await Promise.all([page.waitForNavigation(), page.click('#records .delete')]);
}

const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage));

describe('the experiment example', () => {
  it('survives a reload and Back, keeps the goal in its place, and gives a CSV that it explains', () =>
    visit(example('experiment'), async (page) => {
      const participant = '=1+"<b>Zoë</b>",/x';
      await page.setViewport({ width: 568, height: 320 });
      const explained = await textsOf(page, 'dt');
      await begin(page, participant);
      assert.equal(await textOf(page, '.screen p'), `Participant: ${participant}`);

      const places = new Set<string>();
      const minima = [];
      for (let trial = 1; trial <= 12; trial++) {
        if (trial === 2) await page.reload();
        if (trial === 3 || trial === 8) await startTrial(page);
        if (trial === 3) await page.reload();
        if (trial === 8) await page.goto('about:blank').then(() => page.goBack());
        const keys = await startTrial(page);
        const [board, goal] = await page.$$eval('>>> :is([part=goal], [part=board])', (parts) =>
          parts.map((part) => part.getBoundingClientRect().toJSON() as DOMRect),
        );
        assert.ok(goal.left >= 0 && goal.top >= 0 && goal.right <= board.left);
        assert.ok(board.right <= 568 && board.bottom <= 320);
        places.add(JSON.stringify(goal));
        minima.push(`${keys.length / 2}`);
        // In the fourth trial, peg 2 has a larger disk than peg 1.
        await page.keyboard.type(trial === 4 ? `21${keys}` : keys);
        await page.waitForSelector(BOARD, { hidden: true });
      }
      assert.equal(places.size, 1);

      await page.reload();
      const { name, rows: tries } = await download(page, '#download');
      const today = await page.evaluate(() => new Date().toLocaleDateString('sv'));
      const rows = tries.filter((row) => row.end_reason !== 'interrupted');
      const column = (name: string) => rows.map((row) => row[name]);
      assert.equal(name, `planning-_1_b_Zoë_b_x-${today}.csv`);
      assert.deepEqual([tries.columns, tries.length], [explained, 14]);
      assert.doesNotMatch(
        await page.$eval('main', ({ innerText }) => innerText),
        /column|num_moves/,
      );
      assert.deepEqual(new Set(column('participant')), new Set([`'${participant}`]));
      assert.equal(column('trial').join(), '1,2,3,4,5,6,7,8,9,10,11,12');
      assert.equal(column('times_shown').join(''), '112111121111');
      assert.equal(column('violations').join(''), '000100000000');
      assert.deepEqual([column('num_moves'), column('optimal_moves')], [minima, minima]);
      assert.deepEqual([...new Set(column('trial_type'))], ['tower-of-hanoi', 'tower-of-london']);
      assert.deepEqual(
        column('log').map((log) => `${JSON.parse(log).moves.length}`),
        minima,
      );
      assert.deepEqual(
        rows.flatMap(Object.values).filter((cell) => !cell),
        [],
      );

      page.on('dialog', (dialog) => dialog.accept());
      await Promise.all([page.waitForNavigation(), page.click('#delete')]);
      assert.equal(await textOf(page, '#records'), '');
    }));

  it('does not start the next trial for a held Enter', () =>
    visit(example('experiment'), async (page) => {
      await begin(page, 'held');
      const keys = await startTrial(page);
      const [from, to] = [...keys.slice(-2)].map(Number);
      await page.keyboard.type(keys.slice(0, -1));
      for (let step = 0; step < (to - from + 3) % 3; step++)
        await page.keyboard.press('ArrowRight');
      await page.keyboard.down('Enter');
      await page.waitForSelector('#next');
      await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
      await pause(100);
      assert.equal(await textOf(page, '.screen h1'), 'Trial 2 of 12');
    }));

  it('keeps participants apart, and lists them to go on with', () =>
    visit(example('experiment'), async (page) => {
      await page.evaluate(() => localStorage.clear());
      await begin(page, 'A&1');
      await playTrial(page);
      await page.goto(example('experiment'));
      await begin(page, 'B');
      assert.equal(await textOf(page, '.screen h1'), 'Trial 1 of 12');
      await page.goto(example('experiment'));
      const listed = await textsOf(page, '#records span');
      assert.deepEqual(listed, ['A&1: 1 of 12 trials', 'B: 0 of 12 trials']);
      const { rows } = await download(page);
      assert.deepEqual(
        rows.map((row) => row.participant),
        ['A&1'],
      );
      await page.click('#records a');
      await page.waitForSelector('#next');
      assert.equal(await textOf(page, '.screen h1'), 'Trial 2 of 12');
    }));

  it('offers and counts the trials that another tab has done since', () =>
    visit(example('experiment'), async (page) => {
      await page.evaluate(() => localStorage.clear());
      await begin(page, 'two');
      await page.goto(example('experiment'));
      await visit(`${example('experiment')}?participant=two`, playTrial);
      await page.waitForFunction(`document.querySelector('#records').textContent.includes('1 of')`);
      const { rows } = await download(page);
      const questions: string[] = [];
      page.on('dialog', (dialog) => questions.push(dialog.message()) && void dialog.dismiss());
      await page.click('#records .delete');
      assert.deepEqual(
        [rows.length, questions],
        [1, ['Delete the 1 trial of two from this browser?']],
      );
    }));

  it('keeps a trial that is reloaded at its winning move', () =>
    visit(`${example('experiment')}?participant=hasty`, async (page) => {
      const keys = await startTrial(page);
      await page.evaluate(`addEventListener('board-complete', () => location.reload())`);
      await Promise.all([page.waitForNavigation(), page.keyboard.type(keys)]);
      await page.waitForSelector('#next');
      assert.equal(await textOf(page, '.screen h1'), 'Trial 2 of 12');
    }));

  it('lets a participant give up, and goes on to the next trial', () =>
    afresh(async (page) => {
      await begin(page, 'stuck');
      await startTrial(page);
      await page.keyboard.type('13');
      await page.click('::-p-text(Give up)', { count: 2, delay: 50 });
      await page.waitForSelector('#next');
      assert.equal(await textOf(page, '.screen h1'), 'Trial 2 of 12');
      assert.deepEqual(await firstRecord(page, 'end_reason', 'num_moves'), ['gave_up,1']);
    }));

  it('keeps the moves before a reload, and does not call the next try optimal', () =>
    afresh(async (page) => {
      await begin(page, 'again');
      await startTrial(page);
      await page.keyboard.type('133121');
      await page.reload();
      await playTrial(page);
      const columns = 'times_shown end_reason num_moves violations earlier_moves optimal'.split(
        ' ',
      );
      assert.deepEqual(await firstRecord(page, ...columns), [
        '1,interrupted,2,1,0,false',
        '2,solved,2,0,2,false',
      ]);
    }));

  it('has stored each move already, in case the tab is closed without notice', () =>
    afresh(async (page) => {
      await begin(page, 'crash');
      await startTrial(page);
      await page.keyboard.type('13');
      await visit(example('experiment'), async (other) => {
        const [row] = (await download(other)).rows;
        assert.deepEqual([row.end_reason, JSON.parse(row.log).moves], ['interrupted', ['1,3']]);
      });
    }));

  it('does not bring a deleted participant back from a tab that is in a trial', () =>
    afresh(async (page) => {
      await begin(page, 'withdrawn');
      await playTrial(page);
      await startTrial(page);
      await visit(example('experiment'), deleteFirstRecord);
      await page.waitForSelector('#welcome', { visible: true });
      assert.deepEqual(await storedKeys(page), []);
    }));

  it('does not bring a deleted participant back by Back', () =>
    afresh(async (page) => {
      await begin(page, 'withdrawn');
      await playTrial(page);
      await page.goto(example('experiment'));
      await deleteFirstRecord(page);
      await page.evaluate('history.back()');
      await pause(500);
      await page.waitForSelector('#welcome', { visible: true });
      assert.deepEqual(await storedKeys(page), []);
    }));

  it('takes a participant off the list when another tab deletes them', () =>
    afresh(async (page) => {
      await begin(page, 'listed');
      await page.goto(example('experiment'));
      await visit(example('experiment'), deleteFirstRecord);
      await page.waitForSelector('#records li', { hidden: true });
    }));

  it('goes on with a record that release 0.2.0 stored', () =>
    afresh(async (page) => {
      await page.evaluate(
        (record) => localStorage.setItem('planning-experiment:old', record),
        JSON.stringify(STORED_BY_0_2_0),
      );
      await begin(page, 'old');
      assert.equal(await textOf(page, '.screen h1'), 'Trial 2 of 12');
      await playTrial(page);
      assert.deepEqual(
        await firstRecord(page, 'trial', 'times_shown', 'earlier_moves', 'optimal'),
        ['1,1,0,true', '2,2,,true'],
      );
    }));

  it('says that time ran out', () =>
    visit(`${example('experiment')}?participant=slow`, async (page) => {
      await startTrial(page);
      await page.evaluate(`new Promise(requestAnimationFrame).then(() => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + TIME_LIMIT_MS;
        document.dispatchEvent(new Event('visibilitychange'));
      })`);
      await page.waitForSelector('#next');
      assert.equal(await textOf(page, '.screen p'), 'Time ran out in the last trial.');
    }));

  it('goes on where the browser stores nothing, and says so', () =>
    visit(example('experiment'), async (page) => {
      await page.evaluate(`Storage.prototype.setItem = () => { throw new Error('Full'); }`);
      await begin(page, 'unstored');
      await playTrial(page);
      await page.waitForSelector('#next');
      assert.match(await textOf(page, '.screen'), /^Trial 2 of 12.*cannot store the results/);
    }));
});
