import { expect, waitUntil } from '@open-wc/testing';
import type { DotsBoardElement } from '../../../src/dots/element/index.js';
import { itNotInWebKit, keyboard } from '../../support/input.js';
import { button, findAll, part, record, spoken, status } from '../../element/support.js';
import { lineOf, mount } from './support.js';

const focused = (element: DotsBoardElement) => element.shadowRoot!.activeElement as HTMLElement;

/** The line that has the focus after each of some keys. */
async function walk(element: DotsBoardElement, keys: string) {
  const lines = [];
  for (const key of keys.split(' ')) {
    await keyboard.press(key);
    lines.push(focused(element).dataset.line);
  }
  return lines.join(' ');
}

async function mountFocused(attributes = {}) {
  const element = await mount(attributes);
  element.focus();
  return element;
}

describe('<dots-board> by keyboard', () => {
  it('goes along a row, and through lines across and lines down in turn', async () => {
    const element = await mountFocused({ rows: 3, columns: 4 });
    expect(await walk(element, 'ArrowRight ArrowDown ArrowRight ArrowDown ArrowLeft')).to.equal(
      'b1-c1 b1-b2 c1-c2 c2-d2 b2-c2',
    );
  });

  it('jumps to the edges, stops there, and follows the right edge down', async () => {
    const element = await mountFocused({ rows: 3, columns: 4 });
    expect(await walk(element, 'ArrowLeft ArrowUp End ArrowDown ArrowDown ArrowDown')).to.equal(
      'a1-b1 a1-b1 c1-d1 d1-d2 c2-d2 d2-d3',
    );
    expect(await walk(element, 'ArrowRight PageDown ArrowDown ArrowLeft Home PageUp')).to.equal(
      'd2-d3 c3-d3 c3-d3 b3-c3 a3-b3 a1-b1',
    );
  });

  // With no window manager, WebKit's window is never active, and nothing there matches `:focus`.
  itNotInWebKit('is one stop for Tab, which comes back to the same line, with a ring', async () => {
    const element = await mountFocused();
    await keyboard.press('ArrowDown', 'Tab');
    expect(focused(element).dataset.action).to.equal('restart');
    expect(await walk(element, 'Shift+Tab')).to.equal('a1-a2');
    expect(getComputedStyle(focused(element), '::after').outlineStyle).to.equal('solid');
  });

  it('draws with Space or Enter, and only once for an Enter that is held', async () => {
    const element = await mountFocused();
    const refusals = record(element, 'board-illegal-move');
    await keyboard.press('Space', 'ArrowDown');
    await keyboard.down('Enter');
    await keyboard.down('Enter');
    await keyboard.up('Enter');
    expect([element.board.moves, refusals]).to.deep.equal([['a1-b1', 'a1-a2'], []]);
  });

  it('keeps the focus on the board when the grid shrinks under it', async () => {
    const element = await mountFocused();
    await keyboard.press('End', 'PageDown');
    element.rows = element.columns = 3;
    await element.updateComplete;
    expect(focused(element).dataset.line).to.equal('b3-c3');
  });

  it('leads from the Hint button back to the hinted line', async () => {
    const element = await mount({ rows: 2, columns: 3, controls: 'hint' });
    button(element, 'hint').focus();
    await keyboard.press('Enter');
    await waitUntil(() => status(element).startsWith('Try'));
    expect(await walk(element, 'Shift+Tab')).to.equal('b1-b2');
  });

  itNotInWebKit('keeps the ring on the focused line when a hint arrives', async () => {
    const element = await mountFocused({ rows: 2, columns: 3 });
    await keyboard.press('ArrowRight');
    button(element, 'hint').click();
    await waitUntil(() => status(element).startsWith('Try'));
    expect(focused(element).dataset.line).to.equal('b1-c1');
    expect(getComputedStyle(focused(element), '::after').outlineStyle).to.equal('solid');
  });
});

describe('<dots-board> for a screen reader', () => {
  const log = 'a1-b1 a1-a2 b1-b2 a2-b2 b1-c1';

  it('names the grid, every line and each closed box, in reading order', async () => {
    const element = await mount({ rows: 2, columns: 3, log });
    expect(part(element, 'board').ariaLabel).to.equal('2 rows of 3 dots');
    expect(findAll(element, '.grid [aria-label]').map(({ ariaLabel }) => ariaLabel)).to.deep.equal([
      'a1 to b1, drawn by Player 1',
      'b1 to c1, drawn by Player 2',
      'a1 to a2, drawn by Player 2',
      'Box a1, won by Player 2',
      'b1 to b2, drawn by Player 1',
      'c1 to c2, free. Sides drawn beside it: 2',
      'a2 to b2, drawn by Player 2',
      'b2 to c2, free. Sides drawn beside it: 2',
    ]);
  });

  it('draws on a click with no pointer, and announces the line and its boxes', async () => {
    const element = await mount({ rows: 3, columns: 3, log: 'a1-b1 b1-c1 a2-b2 b2-c2 a1-a2' });
    expect(lineOf(element, 'b1-b2').ariaLabel).to.contain('beside it: 3 and 2');
    const heard = [];
    for (const line of ['c1-c2', 'b1-b2']) {
      lineOf(element, line).click();
      await element.updateComplete;
      heard.push(spoken(element));
    }
    expect(heard).to.deep.equal([
      'Player 2 drew c1 to c2. Player 1, your move.',
      'Player 1 drew b1 to b2, closed 2 boxes and has 2. Player 1, you scored. Move again.',
    ]);
  });

  it('keeps the scores for it on a bare board', async () => {
    const element = await mount({ rows: 2, columns: 3, log, controls: 'none' });
    const player = part(element, 'score-2').parentElement!;
    expect([player.checkVisibility(), player.offsetWidth]).to.deep.equal([true, 1]);
    expect(player.textContent).to.match(/Player 2\s+1/);
  });
});
