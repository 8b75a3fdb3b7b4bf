import { expect, oneEvent } from '@open-wc/testing';
import { HanoiBoardElement } from '../../../src/hanoi/element/index.js';
import { Board, Disk, solve } from '../../../src/hanoi/index.js';
import '../../../src/london/element/index.js';
import {
  itNotInWebKit,
  centerOf,
  keyboard,
  mouse,
  setViewport,
  touch,
} from '../../support/input.js';
import {
  button,
  create,
  find,
  findAll,
  part,
  playByMouse,
  press,
  record,
  settled,
  show,
  spoken,
  status,
} from '../../element/support.js';
import { hanoi } from './driver.js';

const mount = (attributes = {}, around?: string) =>
  show(create<HanoiBoardElement>('hanoi-board', attributes), around);
const play = (element: HanoiBoardElement, moves: string) =>
  playByMouse(hanoi, element, moves.split(' '));
const background = (element: Element) => getComputedStyle(element).backgroundColor;

describe('<hanoi-board> by hand', () => {
  it('allows a drop, by cursor and highlight, only over a valid peg', async () => {
    const element = await mount({ log: '1,2' });
    await mouse.move(part(element, 'disk-2'));
    await mouse.down();
    const seen = [];
    for (const name of ['peg-2', 'peg-3']) {
      await mouse.move(part(element, name), 2);
      await element.updateComplete;
      const { outlineStyle } = getComputedStyle(part(element, name));
      seen.push([getComputedStyle(part(element, 'board')).cursor, outlineStyle]);
    }
    expect(seen).to.deep.equal([
      ['not-allowed', 'none'],
      ['grabbing', 'dashed'],
    ]);
  });

  it('refuses a buried disk as soon as it is pressed, naming its own peg', async () => {
    const element = await mount();
    const refusals = record(element, 'board-illegal-move');
    await mouse.move(part(element, 'disk-3'));
    await mouse.down();
    expect(refusals.map(({ move, code }) => [move, code])).to.deep.equal([['3,1', 'not-on-top']]);
  });

  it('takes a disk back to its own peg without an error', async () => {
    const element = await mount();
    const refusals = record(element, 'board-illegal-move');
    await play(element, '1,1');
    await keyboard.press('1', '1', '1', 'Escape');
    await settled(element);
    expect([refusals, element.board.moveCount]).to.deep.equal([[], 0]);
    expect(spoken(element)).to.contain('Disk 1 put back.');
  });

  itNotInWebKit('moves by a tap on one peg and then on another, disks included', async () => {
    const element = await mount();
    for (const name of ['peg-1', 'peg-3', 'disk-2', 'peg-2']) await touch.tap(part(element, name));
    await settled(element);
    for (const name of ['disk-1', 'disk-4']) await mouse.click(part(element, name));
    expect(element.board.allMovesAsString()).to.equal('1,3\n2,2\n1,1');
  });

  it('moves by the arrow keys with Enter or Space, as on screen in any direction of text', async () => {
    const element = await mount({}, '<div dir="rtl"></div>');
    element.focus();
    await keyboard.press('Enter', 'ArrowRight');
    await settled(element);
    expect(centerOf(part(element, 'disk-1')).x).to.be.above(centerOf(part(element, 'disk-2')).x);
    await keyboard.press('Space', 'ArrowLeft', 'Space', 'ArrowLeft', 'Enter');
    expect(element.board.allMovesAsString()).to.equal('1,2\n2,3');
  });

  itNotInWebKit(
    "takes a finger's tap on a tower of thin disks for its peg, and refuses a drag",
    async () => {
      const element = await mount({ disks: 10, style: 'width: 340px' });
      const refusals = record(element, 'board-illegal-move');
      for (const name of ['disk-6', 'peg-2']) await touch.tap(part(element, name));
      await touch.drag(part(element, 'disk-6'), part(element, 'peg-3'));
      expect(element.board.allMovesAsString()).to.equal('1,2');
      expect(refusals.map(({ code }) => code)).to.deep.equal(['not-on-top']);
    },
  );

  it('takes a typed move straight after a click on Hint', async () => {
    const element = await mount();
    await press(element, 'hint');
    await keyboard.type('12');
    expect(element.board.allMovesAsString()).to.equal('1,2');
  });

  it('gives the room of a small box to the board', async () => {
    for (const style of ['width: 400px; height: 250px', 'width: 560px; height: 315px']) {
      const element = await mount({ style });
      expect(part(element, 'disk-1').getBoundingClientRect().height).to.be.above(12);
    }
  });

  it('takes the bare clicks of a screen reader, and tells it what each peg holds', async () => {
    const element = await mount();
    part(element, 'peg-3').click();
    await element.updateComplete;
    expect(status(element)).to.equal('Peg 3 has no disk to move.');
    part(element, 'peg-1').click();
    part(element, 'peg-3').click();
    await element.updateComplete;
    expect(findAll(element, '[part~=peg]').map(({ ariaLabel }) => ariaLabel)).to.deep.equal([
      'Peg 1: disks 2, 3, 4',
      'Peg 2: empty',
      'Peg 3: disk 1',
    ]);
    expect(spoken(element)).to.contain('Disk 1 moved to peg 3.');
  });

  itNotInWebKit('keeps each of eight pegs 24 px wide on a small phone', async () => {
    await setViewport(320, 640);
    const widths = findAll(await mount({ pegs: '8' }), '[part~=peg]').map((peg) => peg.offsetWidth);
    expect(widths).to.have.length(8);
    expect(Math.min(...widths)).to.be.at.least(24);
  });

  it('lifts a disk clear of the pegs before it crosses', async () => {
    const element = await mount({ style: '--board-duration: 100s' });
    element.board.move(1, 3);
    await element.updateComplete;
    const disk = part(element, 'disk-1');
    const [animation] = disk.getAnimations();
    const rodTop = part(element, 'rod').getBoundingClientRect().top;
    const ends = ['peg-1', 'peg-3'].map((name) => centerOf(part(element, name)).x);
    let crossings = 0;
    for (let percent = 0; percent < 100; percent++) {
      animation.currentTime = (Number(animation.effect!.getTiming().duration) * percent) / 100;
      if (ends.some((x) => Math.abs(x - centerOf(disk).x) < 1)) continue;
      crossings++;
      expect(disk.getBoundingClientRect().bottom).to.be.below(rodTop);
    }
    expect(crossings).to.be.above(5);
  });
});

describe('<hanoi-board> and its target', () => {
  async function startWith(element: HanoiBoardElement, text: string) {
    await mouse.click(button(element, 'target'));
    await keyboard.press('Control+a', 'Backspace');
    await keyboard.type(text);
    await press(element, 'new');
  }

  it('refuses a bad target politely, and keeps the game', async () => {
    const element = await mount({ log: '1,2' });
    for (const text of ['', 'many', '20.5', '-20', '1e3', '99999999999999999999']) {
      await startWith(element, text);
      expect(status(element), text).to.equal(
        'Please give the target as a whole number, 15 or more.',
      );
    }
    await startWith(element, '14');
    expect(status(element)).to.contain('impossible: the minimum is 15');
    expect([element.board.moveCount, element.board.movesTarget]).to.deep.equal([1, 15]);
    await startWith(element, ' 20 ');
    expect([element.board.moveCount, element.board.movesTarget]).to.deep.equal([0, 20]);
  });

  it('tells once that it is exceeded, in colours that a page can set, until undo or New', async () => {
    const style = '--board-background: rgb(1, 2, 3); --hanoi-exceeded-background: rgb(4, 5, 6)';
    const element = await mount(
      { disks: '2', log: '1,2\n1,3\n1,2' },
      `<div style="${style}"></div>`,
    );
    const told = record(element, 'board-target-exceeded');
    const theme = () => [element.hasAttribute('exceeded'), background(part(element, 'board'))];
    await play(element, '1,3 1,2');
    expect(told).to.deep.equal([{ moveCount: 4, movesTarget: 3 }]);
    expect(theme()).to.deep.equal([true, 'rgb(4, 5, 6)']);
    await press(element, 'undo');
    await press(element, 'undo');
    expect(theme()).to.deep.equal([false, 'rgb(1, 2, 3)']);
    await press(element, 'redo');
    await press(element, 'new');
    expect(theme()).to.deep.equal([false, 'rgb(1, 2, 3)']);
  });

  it('shows the theme that a page sets on the board', async () => {
    const element = await mount();
    element.board.setGameTheme(true);
    await element.updateComplete;
    expect(element.hasAttribute('exceeded')).to.equal(true);
  });

  it('is never exceeded with no target, also after New', async () => {
    const element = await mount({ disks: '1', 'moves-target': 'none' });
    await press(element, 'new');
    await play(element, '1,2 1,1');
    expect([element.board.movesTarget, element.hasAttribute('exceeded')]).to.deep.equal([
      null,
      false,
    ]);
  });

  for (const scheme of ['light', 'dark']) {
    it(`gives axe nothing to find past the target with a custom goal, ${scheme}`, async () => {
      const log = '# start=11 goal=23 target=2\n1,3\n1,2\n2,3';
      const element = await mount({ log, style: `color-scheme: ${scheme}` });
      expect(element.hasAttribute('exceeded')).to.equal(true);
      await expect(element).to.be.accessible();
    });
  }
});

describe('<hanoi-board> in other puzzles', () => {
  it('lets the player choose the number of disks', async () => {
    const element = await mount({ pegs: '4' });
    await press(element, 'menu');
    button(element, 'size').focus();
    await keyboard.press('ArrowDown');
    expect(element.board.toLog().setup).to.deep.equal({
      pegs: 4,
      start: '11111',
      goal: '44444',
      movesTarget: 13,
    });
  });

  it('keeps a typed target for each size that it fits, or says why not', async () => {
    const element = await mount();
    await mouse.click(button(element, 'target'));
    await keyboard.press('Control+a');
    await keyboard.type('40');
    button(element, 'size').focus();
    for (const [key, expected] of [
      ['ArrowDown', [5, 40]],
      ['ArrowUp', [4, 40]],
      ['ArrowDown', [5, 40]],
      ['ArrowDown', [6, 63]],
    ] as const) {
      await keyboard.press(key);
      expect([element.board.disks.length, element.board.movesTarget]).to.deep.equal(expected);
      expect((button(element, 'size') as HTMLSelectElement).value).to.equal(`${expected[0]}`);
    }
    expect(status(element)).to.contain('the minimum is 63');
  });

  it('takes the minimum at One more disk where a typed target is too low, and refuses nothing', async () => {
    const element = await mount({ disks: '1' });
    await mouse.click(button(element, 'target'));
    await keyboard.press('Control+a', '2', 'Enter');
    await play(element, '1,3');
    await press(element, 'one-more-disk');
    expect([element.board.movesTarget, find(element, '[role=status] .error')]).to.deep.equal([
      3,
      null,
    ]);
    expect(status(element)).to.equal('With these disks the minimum is 3, so that is the target.');
  });

  it("keeps a game's pegs and rules at another size, after a reload or Bring back", async () => {
    const page = { disks: '2', 'storage-key': 'key' };
    const first = await mount(page);
    first.board = new Board({ disks: 1, pegs: 4 });
    first.move('1,4');
    first.remove();
    const element = await mount(page);
    await press(element, 'one-more-disk');
    expect(element.board.toLog().setup).to.include({ pegs: 4, start: '11' });

    element.move('1,2');
    element.board = new Board({ disks: 3, allowedMoves: 'cyclic' });
    await press(element, 'bring-back');
    button(element, 'size').focus();
    await keyboard.press('ArrowDown');
    expect(element.board.toLog().setup).to.deep.equal({
      pegs: 4,
      start: '111',
      goal: '444',
      movesTarget: 5,
    });
  });

  it('goes on with the target and the look that the page sets in mid-game', async () => {
    const element = await mount({ disks: '2', 'storage-key': 'key' });
    await play(element, '1,2 2,3');
    element.undo();
    element.movesTarget = 9;
    element.disks = [{ diameter: 1, color: 'rgb(0, 0, 90)' }, { diameter: 2 }];
    await settled(element);
    expect(element.board).to.include({ movesTarget: 9, moveCount: 1, canRedo: true });
    expect([background(part(element, 'disk-1')), localStorage.length]).to.deep.equal([
      'rgb(0, 0, 90)',
      1,
    ]);
  });

  it('keeps the game of a log, or of an assigned board, when only the target changes', async () => {
    const [logged, assigned] = [await mount({ log: '# disks=5\n1,3' }), await mount()];
    assigned.board = new Board({ disks: 5 });
    for (const element of [logged, assigned]) {
      element.move('1,2');
      element.movesTarget = 40;
    }
    expect(logged.board).to.include({ position: '21111', movesTarget: 40 });
    expect(assigned.board).to.include({ position: '21111', movesTarget: 31 });
  });

  it("comes back to the page's own puzzle at its size", async () => {
    const element = await mount({ start: '123', goal: '321' });
    button(element, 'size').focus();
    await keyboard.press('ArrowDown');
    expect(element.board.position).to.equal('1111');
    await keyboard.press('ArrowUp');
    expect(element.board.position).to.equal('123');
  });

  it('celebrates the end, and offers one more disk where the size is free', async () => {
    const fixed = await mount({ disks: '1', controls: 'new', style: '--board-duration: 0s' });
    await play(fixed, '1,3');
    expect(findAll(fixed, '.confetti, [data-action=one-more-disk]')).to.deep.equal([]);
    fixed.remove();
    const element = await mount({ disks: '1', style: '--board-duration: 9s' });
    element.move('1,3');
    await element.updateComplete;
    expect(findAll(element, '.confetti')).to.not.be.empty;
    for (const animation of element.shadowRoot!.getAnimations()) animation.finish();
    element.style.setProperty('--board-duration', '0s');
    await settled(element);
    await press(element, 'one-more-disk');
    expect([element.board.disks.length, findAll(element, '.confetti')]).to.deep.equal([2, []]);
  });

  it('shows the whole target of 32 disks', async () => {
    const { scrollWidth, clientWidth } = button(await mount({ disks: '32' }), 'target');
    expect(scrollWidth).to.be.at.most(clientWidth);
  });

  it('keeps the target of 20 disks in view in a low box', async () => {
    const field = button(await mount({ disks: '20', style: 'width:680px;height:250px' }), 'target');
    const side = field.closest('.side')!;
    expect(field.getBoundingClientRect().bottom).to.be.at.most(side.getBoundingClientRect().bottom);
  });

  it('calls only a game by the player a success', async () => {
    const solved = await mount({ disks: '2' });
    solved.replayIndex = 3;
    await press(solved, 'play-on');
    const watched = await mount({ disks: '2', log: '1,2 2,3 1,3', readonly: '' });
    const figure = await mount({ start: '123', goal: '123' });
    expect([solved, watched, figure].map(status)).to.deep.equal([
      'Solved, with moves that the solver played for you.',
      'Solved in 3 moves.',
      'This position is the goal.',
    ]);
    expect(part(figure, 'goal')).to.equal(null);
  });

  it('pictures a custom goal, also on the bare board, and completes there', async () => {
    const element = await mount({ start: '112', goal: '322', controls: 'none' });
    const ends = record(element, 'board-complete');
    const picture = find(element, '[part=goal] [role=img]');
    expect(picture.ariaLabel).to.equal('Peg 1: empty. Peg 2: disks 2, 3. Peg 3: disk 1');
    const { left, width } = picture.getBoundingClientRect();
    const columns = [...picture.querySelectorAll('.piece')].map((disk) =>
      Math.ceil(((centerOf(disk).x - left) / width) * 3),
    );
    expect(columns).to.deep.equal([3, 2, 2]);
    await play(element, '1,3 2,2');
    expect(ends).to.deep.equal([{ moveCount: 2, hints: 0, optimal: true }]);
    expect(part(await mount(), 'goal')).to.equal(null);
  });

  it("paints a page's own colours, and nothing that is no colour", async () => {
    const element = await mount();
    const usual = background(part(element, 'disk-4'));
    const colours = ['rgb(0, 0, 90)', 'yellow', undefined, 'url(/never.png)'];
    element.board = new Board(...colours.map((colour, index) => new Disk(index + 1, colour)));
    await settled(element);
    expect(background(part(element, 'disk-1'))).to.equal('rgb(0, 0, 90)');
    expect(background(part(element, 'disk-4'))).to.equal(usual);
    expect(getComputedStyle(part(element, 'disk-4')).backgroundImage).to.not.include('url');
    await expect(element).to.be.accessible();
  });

  it('reads bare moves as moves of the puzzle in its attributes', async () => {
    const element = await mount({ disks: '5', log: 'A->C' });
    expect(element.board.position).to.equal('31111');
  });

  it('says so where a hint would be too large a search, and plays on', async () => {
    const element = await mount({ pegs: '8', start: '12345678', goal: '87654321' });
    await press(element, 'hint');
    expect(status(element)).to.equal('This position is too large for the solver.');
    await play(element, '1,2');
    expect(element.board.moveCount).to.equal(1);
  });

  it('has no text of its own beside its messages', async () => {
    const element = await mount({ start: '111', goal: '122', log: '1,3' });
    element.messages = Object.fromEntries(
      Object.keys(HanoiBoardElement.defaultMessages).map((key) => [key, '§']),
    );
    await play(element, '2,3');
    await press(element, 'help');
    element.replayIndex = 0;
    await settled(element);
    const texts = findAll(element, '*').flatMap(({ title, ariaLabel }) => [title, ariaLabel]);
    expect([element.shadowRoot!.textContent, ...texts].join()).not.to.match(/[a-z]/i);
  });
});

describe('a log that names no puzzle, in <hanoi-board>', () => {
  it("is an error where it does not fit the page's", async () => {
    const element = await mount({ disks: '3', 'allowed-moves': 'adjacent', log: 'A->C' });
    expect([element.value, element.move('1,2')]).to.deep.equal(['', false]);
    expect(status(element)).to.contain('No disk may go');
  });
});

describe("<hanoi-board>'s move list", () => {
  it('is plain text, one move a line, that the mouse selects', async () => {
    const element = await mount({ log: '1,2\n2,3\n1,3', 'peg-names': 'A B C' });
    const { left, top, bottom } = find(element, '[part=moves] span').getBoundingClientRect();
    await mouse.drag({ x: left + 2, y: top + 8 }, { x: left + 90, y: bottom - 8 });
    expect(getSelection()!.toString().trim()).to.equal('1: A → B\n2: A → C\n1: B → C');
  });

  it('shows the position after a move that is chosen, also on a phone', async () => {
    const element = await mount(
      { disks: '3', log: '1,3 2,2 1,2' },
      '<div style="width: 340px"></div>',
    );
    await mouse.click(find(element, '[data-move="2"]'));
    await element.updateComplete;
    expect([element.replayIndex, part(element, 'moves').checkVisibility()]).to.deep.equal([
      2,
      true,
    ]);
    await keyboard.press('ArrowUp');
    expect([element.replayIndex, element.board.moveCount]).to.deep.equal([1, 3]);
  });

  it('marks the moves that lost ground, once the game is over', async () => {
    const element = await mount({ disks: '2' });
    const marks = () =>
      findAll(element, 'mark').map((mark) => `${mark.textContent} ${mark.dataset.cost}`);
    await play(element, '1,3 1,2 1,1 1,2 2,3');
    expect(marks()).to.deep.equal([]);
    await play(element, '1,3');
    expect(marks()).to.deep.equal(['1: 1 → 3 +1', '1: 2 → 1 +2']);
  });

  it('shows the last moves of a million, in a replay that seeks anywhere', async () => {
    const board = new Board({ disks: 20 });
    for (const move of solve({ disks: 20 })) board.move(move);
    const element = await mount();
    Object.assign(element, { board, replay: 1 });
    expect((await oneEvent(element, 'board-move')).detail.move).to.equal('1,2');
    element.pause();
    element.replayIndex = 2 ** 19;
    await settled(element);
    const lines = part(element, 'moves').textContent.trim().split('\n');
    expect([lines.length, find(element, '[aria-current]').textContent]).to.deep.equal([
      1024,
      '20: 1 → 3\n',
    ]);
    expect((hanoi.picture(element) as { stacks: number[][] }).stacks[2]).to.deep.equal([20]);
  });

  it('seeks in a solution of four billion moves, which is too long to play on from', async () => {
    const element = await mount({ disks: '32' });
    element.replayIndex = 2 ** 31;
    await settled(element);
    expect((hanoi.picture(element) as { stacks: number[][] }).stacks[2]).to.deep.equal([32]);
    await press(element, 'play-on');
    expect(status(element)).to.contain('at most 2,097,152 moves');
  });
});

for (const [tag, controls, move, expected] of [
  ['hanoi-board', 'new undo', '1,2', 22],
  ['hanoi-board', 'new target', '1,2', 18],
  ['london-board', 'new size', '1>2', 22],
] as const) {
  it(`<${tag} controls="${controls}"> starts with a target of ${expected} after the page has changed it`, async () => {
    const mountWith = (target: string) =>
      show(
        create<HanoiBoardElement>(tag, {
          'moves-target': target,
          controls,
          'storage-key': 'class',
        }),
      );
    const first = await mountWith('18');
    first.move(move);
    first.remove();
    const element = await mountWith('22');
    expect([element.board.moveCount, element.board.movesTarget]).to.deep.equal([1, 18]);
    element.newGame();
    expect([element.board.moveCount, element.board.movesTarget]).to.deep.equal([0, expected]);
  });
}
