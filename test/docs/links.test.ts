// The links between the manual and the reference.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pages, select, targetOf } from './site.js';

const manual = pages.filter((page) => page.startsWith('documents/'));
const reference = pages.filter((page) =>
  /^(classes|functions|interfaces|types|modules)\//.test(page),
);
const BOARD = 'classes/hanoi-board.Board.html';
const ELEMENT = 'classes/hanoi-board_element.HanoiBoardElement.html';

/** Where the code that reads so leads from some pages, each place once. */
function targetsOf(text: RegExp, from: string[]) {
  const targets = from.flatMap((page) =>
    select(page, 'a.api')
      .filter(({ textContent }) => text.test(textContent))
      .map((link) => targetOf(link, page)),
  );
  return [...new Set(targets)];
}

const backlinksOf = (page: string) => select(page, '.manual a').map((link) => targetOf(link, page));

describe('a name in the manual', () => {
  for (const [text, target] of [
    [/^positionSvg$/, 'functions/hanoi-board_pictures.positionSvg.html'],
    [/^DiskMove$/, 'classes/hanoi-board.DiskMove.html'],
    [/^canDrop\b/, `${BOARD}#candrop`],
    [/^<hanoi-board>$/, ELEMENT],
    [/^allowed-moves$/, `${ELEMENT}#attribute-allowed-moves`],
    [/^board-target-exceeded$/, `${ELEMENT}#event-board-target-exceeded`],
    [/^--hanoi-peg-color$/, `${ELEMENT}#--hanoi-peg-color`],
  ] as const) {
    it(`leads to ${target}`, () => assert.ok(targetsOf(text, manual).includes(target)));
  }

  for (const game of ['london', 'dots', 'freecell']) {
    it(`means that game's function on the pages of ${game}`, () => {
      const own = manual.filter((page) => page.includes(game));
      const targets = targetsOf(/^(solve|parseMoveLog)\b/, own);
      assert.ok(targets.length > 0);
      for (const target of targets)
        assert.match(target, new RegExp(`^functions/hanoi-board_${game}\\.`));
    });
  }

  it("means Hanoi's function on the page of the engine", () => {
    assert.deepEqual(targetsOf(/^solve\b/, ['documents/engine.html']), [
      'functions/hanoi-board.solve.html',
    ]);
  });

  it('is no link where it may mean several things, or nothing', () => {
    assert.deepEqual(targetsOf(/^(moveCount|moves|undo\(\))$/, ['documents/engine.html']), []);
  });

  it('is not the function `solve` in the table of the words of `controls`', () => {
    const columns = manual
      .flatMap((page) => select(page, 'table'))
      .map((table) => [...table.querySelectorAll('td:first-child code')])
      .filter((codes) =>
        ['new', 'solve'].every((word) => codes.some((it) => it.textContent === word)),
      );
    assert.ok(columns.length > 0);
    assert.deepEqual(
      columns
        .flat()
        .filter((code) => code.closest('a.api'))
        .map((it) => it.textContent),
      [],
    );
  });
});

describe('an entry of the reference', () => {
  it('leads back to the manual, unless it is a shared type that the manual never names', () => {
    const own = reference.filter((page) => !page.includes('Shared_types'));
    assert.ok(own.length > 100);
    assert.deepEqual(
      own.filter((page) => !backlinksOf(page).length),
      [],
    );
  });

  for (const [entry, page] of [
    [BOARD, 'engine'],
    [ELEMENT, 'embedding'],
    ['interfaces/hanoi-board.MoveLog.html', 'move-log'],
    ['functions/hanoi-board.verify.html', 'marking'],
    ['functions/hanoi-board_freecell.solve.html', 'freecell'],
  ]) {
    it(`at ${entry} leads to ${page}`, () =>
      assert.ok(backlinksOf(entry).includes(`documents/${page}.html`)));
  }
});
