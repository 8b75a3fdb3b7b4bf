import { expect, oneEvent } from '@open-wc/testing';
import type { DotsBoardElement } from '../../../src/dots/element/index.js';
import { DotsBoard } from '../../../src/dots/index.js';
import { itNotInWebKit, chooseFile, keyboard } from '../../support/input.js';
import { button, findAll, part, press, record, status } from '../../element/support.js';
import { choose, draw, lineOf, mount, score } from './support.js';

const ONE_BOX = 'a1-b1 a1-a2 b1-b2 a2-b2';

const sizeOf = ({ board }: DotsBoardElement) => [board.rows, board.columns];

describe('the picture in <dots-board>', () => {
  it('rings the last line alone, and the one before after Undo', async () => {
    const element = await mount({ log: ONE_BOX });
    const ringed = () =>
      findAll(element, '[data-line]')
        .filter((line) => getComputedStyle(line, '::after').boxShadow !== 'none')
        .map(({ dataset }) => dataset.line);
    expect(ringed()).to.deep.equal(['a2-b2']);
    await press(element, 'undo');
    expect(ringed()).to.deep.equal(['b1-b2']);
  });

  it('sets off the player to move, and at the end the winner, or nobody for a draw', async () => {
    const element = await mount({ rows: 3, columns: 3, log: 'a1-b1' });
    const current = () => findAll(element, '[aria-current=true] .name').map((n) => n.textContent);
    expect(current()).to.deep.equal(['Player 2']);
    element.log = 'a1-b1 b1-c1 a2-b2 b2-c2 a3-b3 b3-c3 a1-a2 b1-b2 c1-c2 a2-a3 b2-b3 c2-c3';
    await element.updateComplete;
    expect([score(element), current()]).to.deep.equal(['2–2', []]);
    // Player 1 draws the last line, for two boxes against four.
    element.log = `# rows=3 columns=4
      a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3
      a1-a2 b1-b2 d1-d2 c1-c2 a2-a3 b2-b3 d2-d3 c2-c3`;
    await element.updateComplete;
    expect([score(element), current()]).to.deep.equal(['2–4', ['Player 2']]);
  });

  it("takes the page's names, marks and colours, with a mark that stands out", async () => {
    const element = await mount({ log: ONE_BOX });
    element.messages = { player: (n) => ['Blue', '<b>Gold</b>'][n - 1], mark: (n) => 'BG'[n - 1] };
    await element.updateComplete;
    const box = part(element, 'box-a1');
    expect([box.innerText, status(element)]).to.deep.equal([
      'G',
      '<b>Gold</b>, you scored. Move again.',
    ]);
    const lightnessOn = (colour: string) => {
      element.style.setProperty('--dots-player-2-color', colour);
      return parseFloat(getComputedStyle(box).color.slice('lch('.length));
    };
    expect([lightnessOn('gold'), lightnessOn('maroon')]).to.deep.equal([0, 100]);
    expect(getComputedStyle(lineOf(element, 'a2-b2')).backgroundColor).to.equal('rgb(128, 0, 0)');
  });

  it('keeps boxes square on a grid that is not', async () => {
    const element = await mount({ rows: 3, columns: 12 });
    expect(lineOf(element, 'k3-l3').offsetWidth).to.equal(lineOf(element, 'l2-l3').offsetHeight);
  });
});

describe('the size of <dots-board>', () => {
  for (const rows of ['1', '21', '2.5']) {
    it(`refuses ${rows} rows, naming the range, and keeps the game`, async () => {
      const element = await mount();
      element.board.move('a1-b1');
      element.setAttribute('rows', rows);
      await element.updateComplete;
      expect(status(element)).to.match(/rows.*2.*20/);
      expect(element.board.moves).to.deep.equal(['a1-b1']);
    });
  }

  it('brings the game back on Undo after other sizes were chosen', async () => {
    const element = await mount({ log: ONE_BOX });
    await choose(element, 'Columns', -2);
    expect([sizeOf(element), score(element)]).to.deep.equal([[8, 6], '0–0']);
    await press(element, 'undo');
    expect([sizeOf(element), score(element)]).to.deep.equal([[8, 8], '0–1']);
  });

  it('keeps the current size at Restart', async () => {
    const element = await mount();
    element.board = new DotsBoard({ rows: 3, columns: 5 });
    await press(element, 'restart');
    expect(sizeOf(element)).to.deep.equal([3, 5]);
  });

  itNotInWebKit('reads a file that names no size as moves on the current grid', async () => {
    const element = await mount();
    await choose(element, 'Rows', 1);
    const opened = oneEvent(element, 'board-change');
    await chooseFile(() => press(element, 'open'), { name: 'game.txt', content: ONE_BOX });
    await opened;
    expect([sizeOf(element), element.board.scores]).to.deep.equal([
      [9, 8],
      [0, 1],
    ]);
  });

  it('offers sizes and opponents only where those actions are on', async () => {
    const element = await mount({ controls: 'size' });
    const fields = () => findAll(element, 'select').map(({ title }) => title);
    expect(fields()).to.deep.equal(['Rows', 'Columns']);
    element.controls = 'opponent';
    await element.updateComplete;
    expect(fields()).to.deep.equal(['Opponent']);
  });
});

describe('<dots-board> after Quit', () => {
  async function mountClosed() {
    const element = await mount({ log: ONE_BOX });
    await press(element, 'quit');
    return element;
  }

  it('keeps the game in board, and takes no key, hint or second Quit', async () => {
    const element = await mountClosed();
    const quits = record(element, 'board-quit');
    element.focus();
    await keyboard.press('ArrowRight', 'Enter');
    await press(element, 'quit');
    expect([element.board.moves.join(' '), quits]).to.deep.equal([ONE_BOX, []]);
    expect(button(element, 'hint').ariaDisabled).to.equal('true');
    expect(lineOf(element, 'b1-c1').ariaDisabled).to.equal('true');
    await expect(element).to.be.accessible();
  });

  it('opens again on Undo, with no line lost', async () => {
    const element = await mountClosed();
    await press(element, 'undo');
    await draw(element, 'b1-c1');
    expect(element.board.moves.join(' ')).to.equal(`${ONE_BOX} b1-c1`);
  });

  it('opens again when the page changes the game', async () => {
    const element = await mountClosed();
    element.board.move('b1-c1');
    await element.updateComplete;
    expect(status(element)).to.equal('Player 1, your move.');
  });

  it('shows a replay uncovered, and is closed again after it', async () => {
    const element = await mountClosed();
    const isCovered = () => element.shadowRoot!.textContent.includes('Thanks for playing');
    element.replayIndex = 2;
    await element.updateComplete;
    expect(isCovered()).to.equal(false);
    await press(element, 'close');
    expect(isCovered()).to.equal(true);
  });
});
