import { expect } from '@open-wc/testing';
import {
  itNotInWebKit,
  centerOf,
  itInChromium,
  keyboard,
  mouse,
  touch,
} from '../../support/input.js';
import {
  button,
  nextFrame,
  press,
  record,
  settled,
  spoken,
  status,
} from '../../element/support.js';
import { unhandledKeys } from '../../element/unhandled-keys.js';
import { stripOf } from './driver.js';
import {
  card,
  click,
  DEAD_END,
  drawn,
  home,
  type Host,
  inverted,
  mount,
  pile,
  RUNS,
  textOf,
  TWO_TO_WIN,
} from './support.js';

const focused = (element: Host) => element.shadowRoot!.activeElement as HTMLElement;

describe('the hand on <freecell-board>', () => {
  itNotInWebKit(
    "finishes deal 1 with Freecell Solver's solution, by clicks, keys and taps in turn",
    async () => {
      const response = await fetch(new URL('../data/deals.json', import.meta.url));
      const [{ implicit }] = (await response.json()) as { implicit: string }[];
      const moves = implicit.split(' ');
      const element = await mount({ deal: 1 });
      element.log = `# deal=1\n${moves.slice(0, -18).join(' ')}`;
      await element.updateComplete;
      const refusals = record(element, 'board-illegal-move');
      const hands = [
        (name: string) => mouse.click(pile(element, name)),
        (name: string) => keyboard.press(name),
        (name: string) => touch.tap(pile(element, name)),
      ];
      for (const [index, move] of moves.slice(-18).entries()) {
        for (const name of move) await hands[index % 3](name);
        if (button(element, 'move-run')) await press(element, 'move-run');
      }
      expect([refusals, home(element)]).to.deep.equal([[], 'KC KD KH KS']);
      expect(textOf(element, '[part=result]')).to.contain('80 moves');
    },
  );

  it('carries a run in order under the pointer, and drops just those cards on an empty column', async () => {
    const element = await mount({ layout: RUNS });
    const before = ['JS', 'TH'].map((name) => centerOf(card(element, name)));
    const { x, y } = stripOf(element, 'JS');
    await mouse.move({ x, y });
    await mouse.down();
    await mouse.move({ x: x + 100, y: y + 50 });
    ['JS', 'TH'].forEach((name, index) => {
      expect(centerOf(card(element, name)).x - before[index].x).to.be.closeTo(100, 1);
      expect(centerOf(card(element, name)).y - before[index].y).to.be.closeTo(50, 1);
    });
    await mouse.move(pile(element, '8'));
    await mouse.up();
    expect(element.board.moves).to.deep.equal(['18v2']);
    expect(drawn(element, '18')).to.equal('8C KS QH / JS TH');
  });

  const refusedDrags = [
    ['8C', '8', 'does-not-fit', 'Please move the cards that cover the 8 of clubs first.'],
    ['JS', 'b', 'does-not-fit', 'A run can go only to a column. Please move one card at a time.'],
    ['TH', 'a', 'cell-taken', 'There is a card in cell a already.'],
    ['TH', 'h', 'does-not-fit', 'The 10 of hearts can go home only after the 8 of hearts.'],
    ['KH', 'b', 'does-not-fit', 'A card in a free cell can go only to a column or home.'],
  ];
  for (const [name, to, code, message] of refusedDrags) {
    it(`says why ${name} cannot be dragged to ${to}`, async () => {
      const element = await mount({ layout: RUNS });
      const refusals = record(element, 'board-illegal-move');
      await mouse.drag(stripOf(element, name), pile(element, to));
      expect([refusals.map((one) => one.code), status(element)]).to.deep.equal([[code], message]);
      expect(drawn(element, '1a')).to.equal('8C KS QH JS TH / KH');
    });
  }

  it('takes no card from a foundation or an empty pile', async () => {
    const element = await mount({ layout: RUNS });
    await mouse.drag(card(element, '7C'), pile(element, '8'));
    await click(element, 'h');
    expect(status(element)).to.contain('A card that is home stays there.');
    await click(element, 'b');
    expect(status(element)).to.equal('There is no card in cell b to move.');
    expect([inverted(element), home(element)]).to.deep.equal([[], '7C 7D 7H 7S']);
  });

  it('sends a double-clicked card home where it can go there, from a column or a cell', async () => {
    const element = await mount({ layout: TWO_TO_WIN, 'no-auto-moves': '' });
    await mouse.doubleClick(card(element, 'QS'));
    await click(element, '2a');
    await mouse.doubleClick(card(element, 'QD'));
    expect(element.board.moves).to.deep.equal(['4h', '2a', 'ah']);
  });

  for (const slip of [4, 10, 25]) {
    it(`takes a click that slips ${slip} px on a run, a buried card or the selected one`, async () => {
      const element = await mount({ layout: RUNS });
      const refusals = record(element, 'board-illegal-move');
      const picks = record(element, 'board-pick');
      const slipOn = async (name: string) => {
        const { x, y } = stripOf(element, name);
        await mouse.drag({ x, y }, { x: x + slip, y });
        await element.updateComplete;
        return inverted(element).join();
      };
      expect([await slipOn('JS'), picks.length]).to.deep.equal(['TH', 1]);
      expect([await slipOn('QH'), await slipOn('9C')]).to.deep.equal(['', 'TC']);
      await slipOn('8H');
      expect([element.board.moves, refusals]).to.deep.equal([['53'], []]);
    });
  }

  it('takes a second double click in the same place', async () => {
    const element = await mount({ layout: RUNS });
    const { x, y } = stripOf(element, '9S');
    await mouse.click({ x, y }, 'left', 4);
    expect(element.board.moves).to.deep.equal(['7b', '7c']);
  });

  it('marks the keys that it uses as handled, in its question too', async () => {
    const element = await mount({ layout: RUNS });
    element.focus();
    const keys = ['Space', 'Escape', '1', 'ArrowLeft', 'Enter', 'Space', 'x'];
    expect(await unhandledKeys(element, keys)).to.deep.equal(['x']);
    expect(element.board.moves).to.deep.equal(['18v4']);
  });

  // Firefox's automation makes no double click of two taps.
  itInChromium('takes a double tap for a double click', async () => {
    const element = await mount({ layout: RUNS });
    const spot = centerOf(card(element, 'TC'));
    // Two taps on a busy machine may be too far apart, and then they select the card and clear it.
    for (let tries = 0; tries < 10 && !element.board.moveCount; tries++) {
      await touch.tap(spot);
      await touch.tap(spot);
    }
    expect(element.board.moves).to.deep.equal(['5b']);
  });

  it('moves no card at a double click on a buried one', async () => {
    const element = await mount({ deal: '1' });
    await mouse.doubleClick(stripOf(element, 'JD'));
    await element.updateComplete;
    expect(element.board.moves).to.deep.equal([]);
    expect(status(element)).to.contain('cover the jack of diamonds');
  });

  it('says why a double click has nowhere to send its card', async () => {
    const element = await mount({ layout: DEAD_END });
    await click(element, '1d');
    await mouse.doubleClick(card(element, 'JD'));
    expect(status(element)).to.equal(
      'The jack of diamonds cannot go home yet, and no cell is free.',
    );
    expect(inverted(element)).to.deep.equal([]);
  });

  it('makes no second move of a double click on a destination, or on home', async () => {
    const element = await mount({ layout: RUNS });
    const refusals = record(element, 'board-illegal-move');
    await click(element, '5');
    await mouse.doubleClick(pile(element, '3'));
    await click(element, '3');
    await mouse.doubleClick(pile(element, 'h'));
    expect([element.board.moves, refusals]).to.deep.equal([['53'], []]);
    expect(status(element)).to.contain('A card that is home stays there.');
  });

  it('moves nothing when the question about a run is cancelled', async () => {
    const element = await mount({ layout: RUNS });
    await click(element, '18');
    await press(element, 'cancel');
    expect([element.board.moves, inverted(element), textOf(element, 'dialog')]).to.eql([
      [],
      [],
      'none',
    ]);
    await keyboard.press('5', '3');
    expect(element.board.moves).to.deep.equal(['53']);
  });

  it('moves one card to an empty column without asking, where there is no run', async () => {
    const element = await mount({ layout: RUNS });
    await click(element, '78');
    expect([element.board.moves, textOf(element, 'dialog')]).to.deep.equal([['78'], 'none']);
  });

  // Firefox's automation leaves the window inactive, and there no key presses a button.
  itInChromium(
    'offers a run to the keyboard, and gives the focus back whatever the answer',
    async () => {
      const element = await mount({ layout: RUNS });
      element.focus();
      await keyboard.press('1', '8');
      expect(focused(element).innerText).to.equal('Run of 4');
      await expect(element).to.be.accessible();
      await keyboard.press('Escape');
      expect([inverted(element), focused(element).dataset.pile]).to.deep.equal([[], '8']);
      await keyboard.press('1', '8', 'Tab', 'Enter');
      expect([element.board.moves, focused(element).dataset.pile]).to.deep.equal([['18'], '8']);
    },
  );

  itNotInWebKit(
    'does not let the tap that wins the game press the button that appears under it',
    async () => {
      const element = await mount({ layout: TWO_TO_WIN, style: '--board-duration: 0s' });
      await click(element, '1a 15');
      await settled(element);
      const spot = centerOf(button(element, 'new-deal'));
      expect(element.shadowRoot!.elementFromPoint(spot.x, spot.y)!.closest('[part=result] button'))
        .to.exist;
      await press(element, 'undo');
      await touch.tap(pile(element, '1'));
      await touch.tap(spot);
      await nextFrame();
      expect(textOf(element, '[part=result]')).to.contain('You won');
    },
  );

  it('walks the piles by arrow keys as they lie on screen, with one tab stop', async () => {
    const element = await mount({ layout: RUNS });
    element.focus();
    let visited = '';
    for (const key of ['Left', 'Up', 'Left', 'Down', 'Right', 'Up', 'Right']) {
      await keyboard.press(`Arrow${key}`);
      visited += focused(element).dataset.pile;
    }
    expect(visited).to.equal('8hd45ha');
    await keyboard.press('Space', 'ArrowDown', 'ArrowLeft', 'Enter', 'Tab');
    expect([element.board.moves, focused(element).dataset.action]).to.deep.equal([
      ['a8'],
      'choose-deal',
    ]);
  });

  it('takes the bare clicks of a screen reader', async () => {
    const element = await mount({ layout: RUNS });
    for (const name of '53') pile(element, name).click();
    expect(element.board.moves).to.deep.equal(['53']);
  });

  it('tells a screen reader what each pile holds, what moved and what flew', async () => {
    const element = await mount({ layout: RUNS });
    await click(element, '12');
    expect(spoken(element)).to.contain('Moved the run of 3 from the queen of hearts to column 2.');
    await click(element, '1b');
    expect(spoken(element)).to.contain('to cell b. Flew home: 8 of clubs.');
    expect([...'15bh'].map((name) => pile(element, name).ariaLabel)).to.deep.equal([
      'Column 1: empty',
      'Column 5: 10 of clubs, 9 of clubs',
      'Cell b: king of spades',
      'Home: 8 of clubs, 7 of diamonds, 7 of hearts, 7 of spades',
    ]);
  });

  it('starts no new deal for one Enter too many at the end', async () => {
    const element = await mount({ layout: TWO_TO_WIN });
    element.focus();
    await keyboard.press('1', 'a', '1', 'b');
    await settled(element);
    await keyboard.press('Enter');
    expect(textOf(element, '[part=result]')).to.contain('You won!');
  });
});
