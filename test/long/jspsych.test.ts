// The plugins in the real jsPsych, with real input.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { JsPsych, JsPsychPlugin, PluginInfo } from 'jspsych';
import type { Page } from 'puppeteer-core';
import manifest from '../../package.json' with { type: 'json' };
import { summarize } from '../../src/hanoi/index.js';
import type { HanoiPlugin, LondonPlugin, TowerData } from '../../src/jspsych/index.js';
import known from '../london/data/distances.json' with { type: 'json' };
import { visit } from '../package/browser.js';
import { temporaryFolder } from '../package/project.js';

/** The compiler holds both to what jsPsych asks of a plugin. */
type Plugin<Class extends { new (jsPsych: JsPsych): JsPsychPlugin<PluginInfo>; info: PluginInfo }> =
  Class;
declare const jsPsychHanoi: Plugin<typeof HanoiPlugin>;
declare const jsPsychLondon: Plugin<typeof LondonPlugin>;
declare const jsPsych: JsPsych;
declare const finished: Promise<void>;

type Row = TowerData & { trial_type: string; plugin_version: string };

const FIELDS =
  'solved num_moves optimal_moves optimal rt planning_time execution_time violations put_backs end_reason log'.split(
    ' ',
  );
const SCRIPT = 'dist/jspsych-towers.min.js';
const BOARD = ':is(hanoi-lite, london-lite)';
const folder = temporaryFolder();
const href = (path: string) => pathToFileURL(path).href;

function writePage(name: string, scripts: string[]) {
  const path = join(folder, name);
  writeFileSync(
    path,
    `<!doctype html><meta name="viewport" content="width=device-width" />
    <link rel="stylesheet" href="${href('node_modules/jspsych/css/jspsych.css')}" />
    ${scripts.map((script) => `<script src="${href(script)}"></script>`).join('')}<body></body>`,
  );
  return href(path);
}

const { metafile } = await build({
  stdin: {
    contents: `import { initJsPsych } from 'jspsych';
      import { HanoiPlugin, LondonPlugin } from 'hanoi-board/jspsych';
      Object.assign(window, { initJsPsych, jsPsychHanoi: HanoiPlugin, jsPsychLondon: LondonPlugin });`,
    resolveDir: '.',
  },
  bundle: true,
  minify: true,
  metafile: true,
  logLevel: 'error',
  outfile: join(folder, 'bundle.js'),
});
const pages = {
  script: writePage('script.html', ['node_modules/jspsych/dist/index.browser.js', SCRIPT]),
  module: writePage('module.html', [join(folder, 'bundle.js')]),
};

/** Starts a timeline, given as code. With a mode, it is simulated. */
async function start(page: Page, timeline: string, { mode = '', options = '' } = {}) {
  await page.evaluate(`
    window.jsPsych = initJsPsych({ override_safe_mode: true, ${options} });
    window.finished = ${mode ? `jsPsych.simulate([${timeline}], '${mode}')` : `jsPsych.run([${timeline}])`};
    finished.catch(() => {});
    0`);
}

/** Opens a page on which a timeline's first board shows. */
const inTrial = (timeline: string, use: (page: Page) => Promise<void>, url = pages.script) =>
  visit(url, async (page) => {
    await start(page, timeline);
    await page.waitForSelector(BOARD);
    await use(page);
  });

const results = (page: Page) =>
  page.evaluate(() => finished.then(() => jsPsych.data.get().values() as Row[]));
const scoreOf = (row: Row) => [
  row.end_reason,
  row.solved,
  row.num_moves,
  row.optimal_moves,
  row.optimal,
  row.violations,
];
const textOf = (page: Page, selector: string) =>
  page.$eval(selector, (found) => found.textContent.replace(/\s+/g, ' ').trim());
const boxOf = async (page: Page, selector: string) =>
  (await (await page.$(selector))!.boundingBox())!;

async function drag(page: Page, piece: string, to: string | { x: number; y: number }) {
  const middle = async (selector: string) => (await page.$(`>>> ${selector}`))!.clickablePoint();
  const [from, end] = [await middle(piece), typeof to === 'string' ? await middle(to) : to];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
  await page.$eval(BOARD, ({ shadowRoot }) =>
    Promise.allSettled(shadowRoot!.getAnimations().map((animation) => animation.finished)),
  );
}

for (const [form, url] of Object.entries(pages)) {
  describe(`the plugins as a ${form}`, () => {
    it('take keys at once in each trial, and score both puzzles', () =>
      inTrial(
        `{ type: jsPsychHanoi, start: '11' },
         { type: jsPsychLondon, goal: '- / blue green / red' }`,
        async (page) => {
          await page.keyboard.type('121323');
          await page.waitForSelector('london-lite');
          await page.keyboard.type('1312');
          const rows = await results(page);
          assert.deepEqual(rows.map(scoreOf), [
            ['solved', true, 3, 3, true, 0],
            ['solved', true, 2, 2, true, 0],
          ]);
          assert.deepEqual(
            rows.map((row) => [row.trial_type, row.plugin_version, row.log.moves]),
            [
              ['tower-of-hanoi', manifest.version, ['1,2', '2,3', '1,3']],
              ['tower-of-london', manifest.version, ['1>3', '1>2']],
            ],
          );
          for (const row of rows) assert.equal(row.rt, row.planning_time! + row.execution_time!);
        },
        url,
      ));

    it('describe themselves to jsPsych', () =>
      visit(url, async (page) => {
        const shared = [
          'max_moves',
          'time_limit',
          'trial_duration',
          'end_signal',
          'give_up_label',
          'show_labels',
          'prompt',
          'show_move_counter',
          'cues',
          'messages',
        ];
        const infos = await page.evaluate(() => [jsPsychHanoi.info, jsPsychLondon.info]);
        assert.deepEqual(
          infos.map(({ version, parameters, data }) => [
            version,
            Object.keys(parameters),
            Object.keys(data),
          ]),
          [
            [
              manifest.version,
              ['start', 'goal', 'disks', 'pegs', 'allowed_moves', ...shared],
              FIELDS,
            ],
            [manifest.version, ['start', 'goal', 'capacities', ...shared], FIELDS],
          ],
        );
        const cited = await page.evaluate(
          'initJsPsych({ override_safe_mode: true }).getCitations([jsPsychHanoi, jsPsychLondon])',
        );
        assert.equal(String(cited).split(`hanoi-board (Version ${manifest.version})`).length, 2);
      }));
  });
}

describe('the plugins', () => {
  it('bring neither the reader of notations nor the menus', () => {
    const [{ inputs }] = Object.values(metafile.outputs);
    const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput);
    assert.ok(files.includes('dist/element/pegs/hand.js'));
    assert.deepEqual(
      files.filter((file) => /notation\/|element\/(features|widgets)\//.test(file)),
      [],
    );
    const [script, full] = [SCRIPT, 'dist/hanoi-board.min.js'].map((path) =>
      readFileSync(path, 'utf8'),
    );
    for (const text of ['ambiguous-notation', 'localStorage', 'popovertarget']) {
      assert.deepEqual([text, script.includes(text), full.includes(text)], [text, false, true]);
    }
  });
});

describe('a trial', () => {
  it('is played by mouse, and counts refusals but no slip of the hand', () =>
    inTrial(`{ type: jsPsychHanoi, start: '11' }`, async (page) => {
      await page.keyboard.type('11');
      await drag(page, '[data-disk="2"]', '[data-peg="2"]');
      await drag(page, '[data-disk="1"]', { x: 5, y: 5 });
      for (const [disk, peg] of ['13', '23', '12', '23', '13']) {
        await drag(page, `[data-disk="${disk}"]`, `[data-peg="${peg}"]`);
      }
      const [row] = await results(page);
      assert.deepEqual(scoreOf(row), ['solved', true, 4, 3, false, 2]);
      const { planningTime, executionTime } = summarize(row.log as never);
      assert.deepEqual([row.planning_time, row.execution_time], [planningTime, executionTime]);
      assert.deepEqual([row.put_backs, row.log.putBacks![0].from], [1, 1]);
    }));

  it('is played by touch, and fits a phone either way up', async () => {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await visit(pages.script, async (page) => {
        await page.setViewport({ width, height, hasTouch: true, isMobile: true });
        await start(
          page,
          `{ type: jsPsychLondon, goal: 'green / blue / red', prompt: 'Plan.', show_move_counter: true }`,
        );
        await page.waitForSelector(BOARD);
        const overflow = await page.$eval('body', (body) => [body.scrollWidth, body.scrollHeight]);
        assert.deepEqual(overflow, [width, height]);
        for (const peg of '13') await page.tap(`>>> [data-peg="${peg}"]`);
        assert.deepEqual(scoreOf((await results(page))[0]), ['solved', true, 1, 1, true, 0]);
      });
    }
  });

  it('lets each press reach the window once, where the mouse-tracking extension listens', () =>
    inTrial(`{ type: jsPsychHanoi, start: '11' }`, async (page) => {
      await page.evaluate(`window.presses = [];
        addEventListener('mousedown', ({ clientX, clientY }) => presses.push([clientX, clientY]))`);
      const presses = [];
      for (const selector of ['[data-disk="1"]', '[data-peg="2"]', '[part=goal]']) {
        const point = await (await page.$(`>>> ${selector}`))!.clickablePoint();
        const [x, y] = [point.x, point.y].map(Math.round);
        await page.mouse.click(x, y);
        presses.push([x, y]);
      }
      assert.deepEqual(await page.evaluate('presses'), presses);
      await page.evaluate('jsPsych.finishTrial()');
      assert.deepEqual((await results(page))[0].log.moves, ['1,2']);
    }));

  it('keeps within the width of the experiment', () =>
    visit(pages.script, async (page) => {
      await start(page, '{ type: jsPsychHanoi }', { options: 'experiment_width: 500' });
      await page.waitForSelector(BOARD);
      assert.equal((await boxOf(page, BOARD)).width, 500);
    }));

  it('follows pegs, allowed_moves and capacities, also as functions and timeline variables', () =>
    inTrial(
      `{ type: jsPsychHanoi, start: () => '1', pegs: 4, allowed_moves: 'cyclic' },
       { timeline: [{ type: jsPsychLondon, capacities: jsPsych.timelineVariable('capacities'), start: 'a b / - / -', goal: [[], ['b', 'a'], []] }],
         timeline_variables: [{ capacities: [2, 2, 2] }] }`,
      async (page) => {
        await page.keyboard.type('14122334');
        await page.waitForSelector('london-lite');
        await page.keyboard.type('1212');
        const rows = await results(page);
        assert.deepEqual(rows.map(scoreOf), [
          ['solved', true, 3, 3, true, 1],
          ['solved', true, 2, 2, true, 0],
        ]);
        assert.deepEqual((rows[1].log.setup as { capacities: number[] }).capacities, [2, 2, 2]);
      },
    ));

  it('ends at max_moves and takes no more, but a last move that solves it counts', () =>
    inTrial(
      `{ type: jsPsychHanoi, start: '111', max_moves: 2 },
       { type: jsPsychLondon, goal: 'green / blue / red', max_moves: 1 }`,
      async (page) => {
        await page.keyboard.type('131232');
        await page.waitForSelector('london-lite');
        await page.keyboard.type('13');
        assert.deepEqual((await results(page)).map(scoreOf), [
          ['max_moves', false, 2, 7, false, 0],
          ['solved', true, 1, 1, true, 0],
        ]);
      },
    ));

  it('has every field where the time ran out with no move, or where the start is the goal', () =>
    visit(pages.script, async (page) => {
      await start(
        page,
        `{ type: jsPsychLondon, time_limit: 100 }, { type: jsPsychHanoi, start: '3' }`,
      );
      const rows = await results(page);
      assert.deepEqual(rows.map(scoreOf), [
        ['time_limit', false, 0, 6, false, 0],
        ['solved', true, 0, 0, true, 0],
      ]);
      for (const row of rows) {
        assert.deepEqual(
          FIELDS.filter((name) => !(name in row)),
          [],
        );
        assert.deepEqual([row.planning_time, row.execution_time, row.log.moves], [null, null, []]);
        assert.deepEqual([row.violations, row.put_backs], [0, 0]);
      }
      assert.ok(rows[0].rt >= 100);
    }));

  it('has a planning time where a piece was picked up and never moved', () =>
    inTrial('{ type: jsPsychHanoi, time_limit: 2500 }', async (page) => {
      await page.keyboard.type('1');
      const [row] = await results(page);
      assert.deepEqual([typeof row.planning_time, row.execution_time], ['number', null]);
      assert.ok(row.planning_time! <= row.rt);
    }));

  it('follows disks and trial_duration', () =>
    inTrial('{ type: jsPsychHanoi, disks: 5, trial_duration: 300 }', async (page) => {
      assert.deepEqual((await results(page)).map(scoreOf), [
        ['time_limit', false, 0, 31, false, 0],
      ]);
    }));

  it("keeps its moves where the study's signal ends it, or the participant gives up", () =>
    inTrial(
      `{ type: jsPsychHanoi, disks: 3, give_up_label: 'Give <up>' },
      { type: jsPsychLondon, end_signal: (window.study = new AbortController()).signal },
      { type: jsPsychLondon, end_signal: study.signal }`,
      async (page) => {
        await page.keyboard.type('1312');
        assert.equal(await textOf(page, '.jspsych-btn'), 'Give <up>');
        await page.click('.jspsych-btn');
        await page.waitForSelector('london-lite');
        await page.keyboard.type('13');
        await page.evaluate('study.abort()');
        const rows = await results(page);
        assert.deepEqual(
          rows.map(({ end_reason, log, rt }) => [
            end_reason,
            log.moves,
            rt >= (log.times?.at(-1) ?? 0),
          ]),
          [
            ['gave_up', ['1,3', '2,2'], true],
            ['signal', ['1>3'], true],
            ['signal', [], true],
          ],
        );
      },
    ));

  it('shows no focus before a key, and no labels where they are off', () =>
    inTrial('{ type: jsPsychLondon, show_labels: false }', async (page) => {
      const styles = (selector: string, name: 'outlineStyle' | 'fontSize') =>
        page.$$eval(
          `>>> ${selector}`,
          (found, name) => [...new Set(found.map((one) => getComputedStyle(one)[name]))],
          name,
        );
      assert.deepEqual(await styles('[data-peg]', 'outlineStyle'), ['none']);
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowLeft');
      assert.deepEqual(await styles('[data-peg="1"]', 'outlineStyle'), ['solid']);
      assert.deepEqual(await styles('[part~=ball]', 'fontSize'), ['0px']);
    }));

  it('does not know whether a game was optimal where the search is too large', () =>
    inTrial(`{ type: jsPsychHanoi, pegs: 8, start: '1111112', goal: '1111113' }`, async (page) => {
      await page.keyboard.type('23');
      assert.deepEqual(scoreOf((await results(page))[0]), ['solved', true, 1, null, null, 0]);
    }));

  it('starts its clock and its time limit with the first frame', () =>
    visit(pages.script, async (page) => {
      // The page is busy for longer than the limit before that frame.
      const on_load = `() => {
        for (const end = performance.now() + 3000; performance.now() < end; );
        window.freedAt = performance.now();
        addEventListener('board-move', () => (window.sinceFreed = performance.now() - freedAt));
      }`;
      await start(
        page,
        `{ type: jsPsychHanoi, start: '1', time_limit: 2900, on_load: ${on_load} }`,
      );
      await page.waitForSelector(BOARD);
      await pause(100);
      await page.keyboard.type('13');
      const [row] = await results(page);
      assert.equal(row.end_reason, 'solved');
      assert.ok(row.rt > 0 && row.rt <= Math.ceil((await page.evaluate('sinceFreed')) as number));
    }));

  it('stops its clock and its time limit while the tab is hidden', () =>
    inTrial(`{ type: jsPsychHanoi, start: '1', time_limit: 3000 }`, async (page) => {
      const other = await page.browser().newPage();
      await page.waitForFunction(() => document.hidden, { polling: 20 });
      await pause(3100);
      await other.close();
      await page.bringToFront();
      await page.keyboard.type('13');
      const [row] = await results(page);
      assert.deepEqual([row.end_reason, row.rt < 3100], ['solved', true]);
    }));

  it('shows the goal, and by default no cue, counter, button, undo, hint or verdict', () =>
    inTrial(`{ type: jsPsychHanoi, start: '1' }`, async (page) => {
      assert.ok(await page.$('>>> [part=goal]'));
      await page.keyboard.type('1');
      assert.equal(
        await page.$('>>> :is(.open, .chosen, [data-action], .jspsych-towers-counter)'),
        null,
      );
      await page.keyboard.type('2h');
      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
      const element = (await page.$('hanoi-lite'))!;
      await page.keyboard.type('23');
      const [row] = await results(page);
      assert.deepEqual([row.log.moves, row.log.undos, row.log.hints], [['1,2', '1,3'], 0, 0]);
      const ending = await element.evaluate(({ exceeded, shadowRoot }) => [
        exceeded,
        shadowRoot!.querySelector('[part=status]')!.textContent.trim(),
      ]);
      assert.deepEqual(ending, [false, '']);
    }));

  it('shows cues, a counter, a prompt and other texts where it is asked to', () =>
    inTrial(
      `{ type: jsPsychHanoi, cues: true, show_move_counter: true, max_moves: 2, prompt: '<b>Plan</b> first.' },
       { type: jsPsychLondon, show_move_counter: true,
         messages: { goal: 'Ziel', pegFull: (peg) => 'Stab ' + peg + ' ist voll.', counter: (moves) => '<' + moves + '> Züge' } }`,
      async (page) => {
        assert.equal(await textOf(page, '#jspsych-content'), 'Moves: 0 of 2Plan first.');
        assert.equal(await textOf(page, '.jspsych-towers-prompt b'), 'Plan');
        await page.keyboard.type('121');
        assert.deepEqual(
          await page.$$eval('>>> .open', (pegs) => pegs.map((peg) => peg.getAttribute('data-peg'))),
          ['3'],
        );
        assert.equal(await textOf(page, '.jspsych-towers-counter'), 'Moves: 1 of 2');
        await page.keyboard.type('3');
        await page.waitForSelector('london-lite');
        await page.keyboard.type('1313');
        assert.match(await textOf(page, '>>> [part=goal]'), /^Ziel/);
        assert.equal(await textOf(page, '>>> [part=status]'), 'Stab 3 ist voll.');
        assert.equal(await textOf(page, '.jspsych-towers-counter'), '<1> Züge');
      },
    ));

  for (const key of ['Enter', 'Space'] as const) {
    it(`picks nothing up for ${key} held since the screen before`, () =>
      visit(pages.script, async (page) => {
        await page.keyboard.down(key);
        await start(page, '{ type: jsPsychHanoi }');
        await page.waitForSelector(BOARD);
        await page.keyboard.down(key);
        await page.keyboard.up(key);
        assert.equal(await page.$('>>> .held'), null);
        await page.keyboard.press(key);
        assert.ok(await page.$('>>> .held'));
      }));
  }

  it('leaves nothing behind, whether it is solved, timed out in mid-drag or ended by the page', () =>
    visit(pages.script, async (page) => {
      const session = await page.createCDPSession();
      const listeners = async () => {
        const types = [];
        for (const expression of ['window', 'document', 'document.body']) {
          const { result } = await session.send('Runtime.evaluate', { expression });
          const found = await session.send('DOMDebugger.getEventListeners', {
            objectId: result.objectId!,
          });
          types.push(found.listeners.map(({ type }) => type).sort());
        }
        return types;
      };
      // Notes the timers that are waiting. `Wait` is a trial that does nothing.
      await page.evaluate(`
        window.timers = new Set();
        const [set, clear] = [setTimeout, clearTimeout];
        window.setTimeout = (run, delay) => {
          const id = set(() => (timers.delete(id), run()), delay);
          return timers.add(id), id;
        };
        window.clearTimeout = (id) => (timers.delete(id), clear(id));
        window.Wait = class { static info = { name: 'wait', version: '1', parameters: {}, data: {} }; trial() {} };
        0`);
      await start(
        page,
        `{ type: Wait },
         { type: jsPsychHanoi, start: '1', time_limit: 60000, prompt: 'Go', show_move_counter: true },
         { type: jsPsychLondon, time_limit: 2500 },
         { type: jsPsychHanoi, time_limit: 60000 },
         { type: Wait }`,
      );
      const state = async () => [
        await listeners(),
        await page.evaluate(
          '[document.documentElement.outerHTML, document.adoptedStyleSheets.length, timers.size]',
        ),
      ];
      const before = await state();
      await page.evaluate('jsPsych.finishTrial()');
      await page.keyboard.type('13');
      await page.waitForSelector('london-lite');
      await page.hover('>>> [data-ball=red]');
      await page.mouse.down();
      await page.mouse.move(500, 600, { steps: 3 });
      assert.ok(await page.$('>>> .dragging'));
      await page.waitForSelector('hanoi-lite');
      await page.mouse.up();
      await page.evaluate('jsPsych.finishTrial()');
      assert.deepEqual(await state(), before);
    }));

  it('stops the experiment at a bad parameter, with its cause and nothing shown', async () => {
    const faults = {
      'jsPsychHanoi, max_moves: 0': /^max_moves must be a whole number from 1, or null, not 0\.$/,
      'jsPsychLondon, time_limit: -5': /^time_limit must be .* not -5\.$/,
      'jsPsychLondon, disks: 3': /disks, which is for the other game/,
      "jsPsychHanoi, allowedMoves: 'cyclic'": /Please write allowed_moves/,
      'jsPsychHanoi, time_limit: 5, trial_duration: 6': /differ/,
      'jsPsychHanoi, end_signal: new AbortController()': /^end_signal must be/,
      "jsPsychHanoi, start: '115'": /^start must be .*"115"/,
      'jsPsychHanoi, allowed_moves: [[1, 2]]': /no way from peg 1 to peg 3/,
      "jsPsychLondon, goal: 'green red / pink / -'": /same balls/,
    };
    for (const [trial, message] of Object.entries(faults)) {
      await visit(pages.script, async (page) => {
        await start(page, `{ type: ${trial} }`);
        const error = await page.evaluate(() => finished.catch((error) => error.toJSON()));
        assert.equal(error.code, 'bad-setup');
        assert.match(error.message, message);
        assert.equal(await page.$(BOARD), null);
      });
    }
  });
});

describe('a trial that jsPsych ends from outside', () => {
  /** A trial of two disks, which notes the data that its `on_finish` is given. */
  const trialWith = (parameters = '') =>
    `{ type: jsPsychHanoi, start: '11', ${parameters}
       on_finish: (data) => (window.seen = structuredClone(data)) }`;
  const seen = (page: Page) => page.evaluate('finished.then(() => seen)') as Promise<Row>;

  for (const call of [
    'jsPsych.finishTrial()',
    'jsPsych.abortExperiment()',
    'jsPsych.getDisplayElement().replaceChildren(), jsPsych.finishTrial()',
  ]) {
    it(`keeps its data at ${call}`, () =>
      inTrial(trialWith(), async (page) => {
        await page.keyboard.type('1212');
        await page.evaluate(call);
        const row = await seen(page);
        assert.deepEqual(scoreOf(row), ['interrupted', false, 1, 3, false, 1]);
        assert.deepEqual(row.log.moves, ['1,2']);
        assert.ok(row.rt >= row.planning_time!);
        assert.deepEqual(await results(page), [row]);
      }));

    it(`keeps the reason of a signal just before ${call}`, () =>
      inTrial(
        trialWith('end_signal: (window.study = new AbortController()).signal,'),
        async (page) => {
          await page.keyboard.type('12');
          await page.evaluate(`study.abort(), ${call}`);
          assert.deepEqual(scoreOf(await seen(page)), ['signal', false, 1, 3, false, 0]);
        },
      ));

    it(`is solved where its last piece is landing at ${call}`, () =>
      inTrial(trialWith(), async (page) => {
        await page.evaluate(
          `addEventListener('board-complete', () => setTimeout(() => (${call})))`,
        );
        await page.keyboard.type('121323');
        assert.deepEqual(scoreOf(await seen(page)), ['solved', true, 3, 3, true, 0]);
      }));
  }

  it('has a planning time and no put-back where a piece was being dragged', () =>
    inTrial(trialWith(), async (page) => {
      await page.hover('>>> [data-disk="1"]');
      await page.mouse.down();
      await page.mouse.move(500, 600, { steps: 3 });
      await page.evaluate('jsPsych.finishTrial()');
      const row = await seen(page);
      assert.deepEqual([typeof row.planning_time, row.put_backs, row.violations], ['number', 0, 0]);
    }));

  it("keeps the fields that the page passes, and shows the plugin's to each callback", () =>
    visit(pages.script, async (page) => {
      const note =
        '({ end_reason, num_moves }) => (window.notes ??= []).push([end_reason, num_moves])';
      await start(page, '{ type: jsPsychLondon }', {
        options: `on_trial_finish: ${note}, on_data_update: ${note}`,
      });
      await page.waitForSelector(BOARD);
      await page.keyboard.type('13');
      await page.evaluate(`jsPsych.finishTrial({ end_reason: 'fire alarm' })`);
      assert.deepEqual(await page.evaluate('finished.then(() => notes)'), [
        ['fire alarm', 1],
        ['fire alarm', 1],
      ]);
    }));

  it("writes to no other trial's row where it records no data", () =>
    visit(pages.script, async (page) => {
      await page.evaluate(`window.Instant = class {
        static info = { name: 'instant', version: '1', parameters: {}, data: {} };
        trial() { jsPsych.finishTrial(); }
      }; 0`);
      await start(
        page,
        '{ type: Instant }, { type: jsPsychHanoi, record_data: false }, { type: Instant }',
      );
      await page.waitForSelector(BOARD);
      await page.keyboard.type('12');
      await page.evaluate('jsPsych.finishTrial()');
      assert.deepEqual(
        (await results(page)).map((row) => 'log' in row),
        [false, false],
      );
    }));
});

describe('a simulation', () => {
  const rt = (time: number) => `simulation_options: { data: { rt: ${time} } }`;

  for (const mode of ['data-only', 'visual']) {
    it(`in ${mode} mode plays a shortest way within the limits, and calls on_load once`, () =>
      visit(pages.script, async (page) => {
        await page.evaluate(
          `window.seen = []; addEventListener('board-move', () => seen.push('move'))`,
        );
        await start(
          page,
          `{ on_load: () => seen.push(document.querySelectorAll('${BOARD}').length), timeline: [
            { type: jsPsychHanoi, start: '11', allowed_moves: 'adjacent', ${rt(400)} },
            { type: jsPsychLondon, max_moves: 2, ${rt(200)} },
            { type: jsPsychLondon, time_limit: 50 },
            { type: jsPsychHanoi, start: '3' },
          ] }`,
          { mode },
        );
        const rows = await results(page);
        assert.deepEqual(rows.map(scoreOf), [
          ['solved', true, 8, 8, true, 0],
          ['max_moves', false, 2, 6, false, 0],
          ['time_limit', false, 0, 6, false, 0],
          ['solved', true, 0, 0, true, 0],
        ]);
        for (const row of rows)
          assert.deepEqual(
            FIELDS.filter((name) => !(name in row)),
            [],
          );
        assert.equal(
          await page.evaluate(`seen.join('').replaceAll('move', '.')`),
          mode === 'visual' ? '1........1..11' : '0000',
        );
      }));

    it(`in ${mode} mode makes no move once end_signal is aborted`, () =>
      visit(pages.script, async (page) => {
        await start(
          page,
          `{ end_signal: (window.study = new AbortController()).signal, timeline: [
            { type: jsPsychHanoi, start: '1', ${rt(100)} },
            { type: jsPsychHanoi, start: '1', on_load: () => study.abort() },
            { type: jsPsychLondon },
          ] }`,
          { mode },
        );
        assert.deepEqual((await results(page)).map(scoreOf), [
          ['solved', true, 1, 1, true, 0],
          ['signal', false, 0, 1, false, 0],
          ['signal', false, 0, 6, false, 0],
        ]);
      }));
  }

  it('gives the known minimum of each London problem', () =>
    visit(pages.script, async (page) => {
      const trials = known.map(
        ({ setup }) => `{ type: jsPsychLondon, ...${JSON.stringify(setup)} }`,
      );
      await start(page, trials.join(), { mode: 'data-only' });
      assert.deepEqual(
        (await results(page)).map(scoreOf),
        known.map(({ distance }) => ['solved', true, distance, distance, true, 0]),
      );
    }));

  it('takes the data that it is given, with times that agree with rt and the limit', () =>
    visit(pages.script, async (page) => {
      await start(
        page,
        `{ type: jsPsychHanoi, simulation_options: { data: { rt: 700, violations: 4 } } },
         { type: jsPsychHanoi, time_limit: 5000, ${rt(10_000)} },
         { type: jsPsychHanoi, start: '1'.repeat(32), time_limit: 5000 }`,
        { mode: 'data-only' },
      );
      const [given, ...late] = await results(page);
      assert.deepEqual(
        [given.rt, given.planning_time! + given.execution_time!, given.violations],
        [700, 700, 4],
      );
      for (const row of late) {
        assert.deepEqual([row.end_reason, row.solved, row.rt], ['time_limit', false, 5000]);
        assert.ok(row.log.times!.every((time) => time! < 5000));
      }
    }));
});
