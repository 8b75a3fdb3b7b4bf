import { oneEvent } from '@open-wc/testing';
import { cardsOn, stripOf } from '../freecell/element/driver.js';
import {
  card,
  click,
  DEAD_END,
  drawn,
  home,
  inverted,
  mount,
  pile,
  RUNS,
  setPageHidden,
  stopClock,
  textOf,
  timer,
  totals,
  TWO_TO_WIN,
} from '../freecell/element/support.js';
import { acceptance } from '../support/acceptance.js';
import { keyboard, mouse, touch } from '../support/input.js';
import { find, findAll, part, press, settled, status } from '../element/support.js';

const PROMPT = 'Bring every card home, from ace to king.';
const RUNS_DATA =
  'Sevens home, KH in cell a, and the columns 8C KS QH JS TH / 8D KC / 8H KD QC JD / 8S QS JH / ' +
  '9C TC / 9D TS 9H / TD QD JC 9S / empty.';
const TWO_TO_WIN_DATA = 'Jacks home, and the columns QC KC KS / KD QD / KH QH / QS.';

describe('FreeCell', () => {
  acceptance(
    {
      requirement: 'There are eight columns, four free cells, four foundations and a timer.',
      data: 'Deal 1. Move 1a, and let 65 seconds pass.',
      expected: {
        'Cards in each column': [7, 7, 7, 7, 6, 6, 6, 6],
        'Column 1': 'JD KD 2S 4C 3S 6D 6S',
        Cells: '- / - / - / -',
        Foundations: 4,
        Timer: ['0:00', '1:05'],
      },
    },
    async () => {
      const wait = stopClock();
      const element = await mount({ deal: 1 });
      const start = {
        'Cards in each column': [...'12345678'].map((name) => cardsOn(element, name).length),
        'Column 1': drawn(element, '1'),
        Cells: drawn(element, 'abcd'),
        Foundations: pile(element, 'h').querySelectorAll('svg').length,
      };
      const before = timer(element);
      await click(element, '1a');
      await wait(element, 65);
      return { ...start, Timer: [before, timer(element)] };
    },
  );

  acceptance(
    {
      requirement: 'A click selects one card, in inverse colours, and the next says where it goes.',
      data:
        `${RUNS_DATA} Click 8C; column 1 again; cell a; column 2; home. Then drag 9S to cell b, ` +
        'double-click JC, tap 5 and 3, and type 4 and d.',
      needs: 'a finger',
      expected: {
        'Selected after each click': ['TH', '-', 'KH', '-', '-'],
        Refusal: 'Only a red queen can go on the king of clubs.',
        Moves: ['7b', '7c', '53', '4d'],
      },
    },
    async () => {
      const element = await mount({ layout: RUNS });
      const selected = [];
      const said = [];
      for (const target of [stripOf(element, '8C'), ...[...'1a2h'].map((n) => pile(element, n))]) {
        await mouse.click(target);
        selected.push(inverted(element).join() || '-');
        said.push(status(element));
      }
      await mouse.drag(card(element, '9S'), pile(element, 'b'));
      await mouse.doubleClick(card(element, 'JC'));
      for (const name of '53') await touch.tap(pile(element, name));
      await keyboard.press('4', 'd');
      return {
        'Selected after each click': selected,
        Refusal: said[3],
        Moves: element.board.moves,
      };
    },
  );

  acceptance(
    {
      requirement: 'Every kind of move can be made, and an empty column takes a run or one card.',
      data: `${RUNS_DATA} With no-auto-moves, click 53 12 7b b2 28 (the run) 1b 1h 5c ch 61 (one card).`,
      expected: {
        Choice: 'Move the run, or one card? Run of 4 One card Cancel',
        Columns: '9H / 8D KC / 8H KD QC JD TC / 8S QS JH / - / 9D TS / TD QD JC / QH JS TH 9S',
        Cells: 'KH / KS / - / -',
        Home: '9C 7D 7H 7S',
      },
    },
    async () => {
      const element = await mount({ layout: RUNS, 'no-auto-moves': '' });
      await click(element, '53 12 7b b2 28');
      const choice = textOf(element, 'dialog');
      await press(element, 'move-run');
      await click(element, '1b 1h 5c ch 61');
      await press(element, 'move-card');
      return {
        Choice: choice,
        Columns: drawn(element, '12345678'),
        Cells: drawn(element, 'abcd'),
        Home: home(element),
      };
    },
  );

  acceptance(
    {
      requirement: 'A run may have (free cells + 1) × 2^(other empty columns) cards, and no more.',
      data: `${RUNS_DATA} After 7b 5c, drag QH JS TH to the empty column, and then to column 2.`,
      expected: {
        'To the empty column':
          'That run has 3 cards, and there is room to move only 2. Please free a cell or a column first.',
        'Column 2': '8D KC QH JS TH',
      },
    },
    async () => {
      const element = await mount({ layout: RUNS });
      await click(element, '7b 5c');
      await mouse.drag(stripOf(element, 'QH'), pile(element, '8'));
      const refusal = status(element);
      await mouse.drag(stripOf(element, 'QH'), pile(element, '2'));
      return { 'To the empty column': refusal, 'Column 2': drawn(element, '2') };
    },
  );

  acceptance(
    {
      requirement: 'Safe cards fly home one after another, but not before the first move.',
      data:
        'Deal 2, where AS is exposed: move 4a. Deal 1 after 12 moves, where AH is buried: 6b 6a. ' +
        'With 9C 9D 9H 8S home, 9S under KS, and TC and TH exposed: move KD, and then KS.',
      expected: {
        'Deal 2, before and after': ['-', 'AS'],
        'Deal 1, in order of take-off': ['AC', 'AS', '2C'],
        'TH waits for 9S': ['TC 9D 9H 8S', 'TC 9D TH 9S'],
      },
    },
    async () => {
      const element = await mount({ deal: 2 });
      const first = [home(element)];
      await click(element, '4a');
      first.push(home(element));

      element.log = '# deal=1 autoMoves=true\n5a 5b 5c 5d b2 8b a8 7a b7 58 a5 85';
      await click(element, '6b');
      element.style.setProperty('--board-duration', '100s');
      await click(element, '6a');
      const byDelay: string[] = [];
      for (const flight of element.shadowRoot!.getAnimations()) {
        const effect = flight.effect as KeyframeEffect;
        const { delay } = effect.getTiming();
        if (delay) byDelay[Math.round(delay / 1000)] = (effect.target as HTMLElement).dataset.card!;
        flight.finish();
      }
      element.remove();

      const tens = await mount({
        layout:
          'Foundations: C-9 D-9 H-9 S-8\n9S KS\nTC\nTH\nTD TS JC JD JH JS QC QD\nQH QS KC KH KD',
      });
      await click(tens, '5a');
      const waiting = home(tens);
      await click(tens, '1b');
      return {
        'Deal 2, before and after': first,
        'Deal 1, in order of take-off': byDelay.filter(Boolean),
        'TH waits for 9S': [waiting, home(tens)],
      };
    },
  );

  acceptance(
    {
      requirement: 'Once every column descends, the rest fly home.',
      data: 'Nines home, and TC KS / KC QC JC / KD QD JD TD / KH QH JH TH / QS JS TS. Move 1a.',
      expected: { Home: 'KC KD KH KS', Count: '1' },
    },
    async () => {
      const element = await mount({
        layout: 'Foundations: C-9 D-9 H-9 S-9\nTC KS\nKC QC JC\nKD QD JD TD\nKH QH JH TH\nQS JS TS',
      });
      await click(element, '1a');
      return { Home: home(element), Count: part(element, 'count').textContent };
    },
  );

  acceptance(
    {
      requirement: 'The end stops the timer and opens a dialog. A player with no move is told so.',
      data:
        `${TWO_TO_WIN_DATA} Move 1a, and 1b 83 seconds later; wait; press the dialog's New deal. ` +
        'Then fill the last cell where only jacks and nines are exposed, and undo.',
      expected: {
        Dialog: 'You won! 2 moves 1:23 time 0 hints New deal Play again Close',
        'Timer a minute later': '1:23',
        'Cards in the new columns': 52,
        'Status before, after and undone': [
          PROMPT,
          'There is no legal move left. Please undo, or start again.',
          PROMPT,
        ],
      },
    },
    async () => {
      const wait = stopClock();
      const element = await mount({ layout: TWO_TO_WIN });
      await click(element, '1a');
      await wait(element, 83);
      await click(element, '1b');
      await wait(element, 60);
      const end = {
        Dialog: textOf(element, '[role=dialog]'),
        'Timer a minute later': timer(element),
      };
      await mouse.click(find(element, '[role=dialog] [data-action=new-deal]'));
      const dealt = [...'12345678'].flatMap((name) => cardsOn(element, name)).length;

      element.layout = DEAD_END;
      await settled(element);
      const said = [status(element)];
      await click(element, '1d');
      said.push(status(element));
      await press(element, 'undo');
      said.push(status(element));
      return { ...end, 'Cards in the new columns': dealt, 'Status before, after and undone': said };
    },
  );

  acceptance(
    {
      requirement: 'Moves can be undone and redone, the deal restarted, and a new one dealt.',
      data: 'Deal 1. Move 5a 5b 5c 5d, after which AD flies. Undo all, redo all, Restart, New game.',
      expected: {
        'Column 5, undone': '5D AD JS 4H 8H 6C',
        'Column 5, redone': '5D',
        'Column 5, restarted': '5D AD JS 4H 8H 6C',
        'Another deal': true,
      },
    },
    async () => {
      const element = await mount({ deal: 1 });
      const after = async (action: string, times = 1) => {
        while (times--) await press(element, action);
        return drawn(element, '5');
      };
      await click(element, '5a 5b 5c 5d');
      return {
        'Column 5, undone': await after('undo', 4),
        'Column 5, redone': await after('redo', 4),
        'Column 5, restarted': await after('restart'),
        'Another deal': (await after('new')) !== '5D AD JS 4H 8H 6C' && element.board.deal! > 1,
      };
    },
  );

  acceptance(
    {
      requirement: 'A deal is chosen by its number, or from a graded list.',
      data: 'Choose a deal: type 2147483648, then 2147483647, and then press 58 among the easy ones.',
      expected: {
        Grades: ['Easy', 'Medium', 'Hard', 'Expert'],
        Refusal: 'Please give a whole number from 1 to 2,147,483,647.',
        'Column 1 of the last deal': '9S JH 7S 5S 5D 5C 7D',
        'Deal from the list': 'Deal 58',
      },
    },
    async () => {
      const element = await mount({ deal: 1 });
      await press(element, 'deal');
      const grades = findAll(element, '.deals[role=group]').map((row) => row.ariaLabel!);
      await mouse.click(find(element, '#number'));
      await keyboard.type('2147483648');
      await keyboard.press('Enter');
      const refusal = textOf(element, '[role=alert]');
      await keyboard.press('Backspace', '7', 'Enter');
      const column = drawn(element, '1');
      await press(element, 'deal');
      await press(element, 'deal-58');
      return {
        Grades: grades,
        Refusal: refusal,
        'Column 1 of the last deal': column,
        'Deal from the list': textOf(element, '.caption > :first-child'),
      };
    },
  );

  acceptance(
    {
      requirement:
        'Scores are kept under a storage-key, without hidden time or wins by the solver.',
      data:
        `${TWO_TO_WIN_DATA} Win in 20 seconds, with an hour on another tab between the moves. ` +
        'Restart, move 1a, watch the solver and play on from its end. Reload, and clear the scores.',
      expected: {
        'Played, won, streak, best streak': [2, 1, 1, 1],
        'Best result': 'Custom layout 0:20 2',
        Cleared: [0, 0, 0, 0],
      },
    },
    async () => {
      const wait = stopClock();
      const attributes = { layout: TWO_TO_WIN, 'storage-key': 'key' };
      const element = await mount(attributes);
      await click(element, '1a');
      setPageHidden(true);
      await wait(element, 3600);
      setPageHidden(false);
      await wait(element, 20);
      await click(element, '1b');
      await press(element, 'restart');
      await click(element, '1a');
      await Promise.all([oneEvent(element, 'board-replay-end'), press(element, 'solve')]);
      await press(element, 'play-on');
      element.remove();

      const reloaded = await mount(attributes);
      await press(reloaded, 'scores');
      const kept = {
        'Played, won, streak, best streak': totals(reloaded),
        'Best result': textOf(reloaded, 'tbody'),
      };
      await press(reloaded, 'clear-scores');
      return { ...kept, Cleared: totals(reloaded) };
    },
  );
});
