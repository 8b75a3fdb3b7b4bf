// The rule by which an answer is found and marked. The outcomes are model-labelled.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  Board,
  formatMoveLog,
  parseMoveLog,
  type ReadOptions,
  verify,
  verifyAll,
} from '../../../src/hanoi/index.js';
import { textbook } from '../naive.js';
import { faultIn, logOf, spell, THREE } from '../support.js';

const TWO = { disks: 2 };
const RIGHT = 'A->B\nA->C\nB->C';
const WRONG = 'A->C\nA->C\nB->C';
const STEPS = '1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C';
const PLAN = '1. Move n-1 disks from A to B\n2. Move disk 2 from A to C\n3. Move n-1 disks to C';
const LIST = '[[1, 0, 1], [2, 0, 2], [1, 1, 2]]';
const WRONG_LIST = '[[1, 0, 2], [2, 0, 2], [1, 1, 2]]';

/** `expected` is an outcome, or the code of an `unreadable` one. */
function assertMarks(expected: string, texts: string[], options: ReadOptions = TWO) {
  for (const text of texts) {
    const { outcome, error } = verify(text, options);
    assert.deepEqual([text, outcome === 'unreadable' ? error!.code : outcome], [text, expected]);
  }
}

/** In each frame, `@` is the list that is marked and `~` another, whichever of them is right. */
function assertChosen(frames: string[], [right, wrong] = [RIGHT, WRONG], options?: ReadOptions) {
  const fill = (answer: string, other: string) =>
    frames.map((frame) => frame.replaceAll('@', answer).replaceAll('~', other));
  assertMarks('optimal', fill(right, wrong), options);
  assertMarks('illegal', fill(wrong, right), options);
}

describe('the question', () => {
  test('without one, nothing is marked', () => {
    for (const mark of [verify, verifyAll]) {
      for (const text of ['A->C', '', '# pegs=3\n1,3'])
        assert.throws(() => mark(text), { code: 'bad-setup', message: /disks, start or goal/ });
      assert.throws(() => mark('A->C', { pegs: 3, firstPeg: 1 }), { code: 'bad-setup' });
    }
  });

  test('a saved game states its own, and parseMoveLog infers one', () => {
    const saved = (['json', 'text', 'csv'] as const).map((form) => formatMoveLog(THREE, form));
    assertMarks('optimal', saved, {});
    assert.equal(verify(parseMoveLog('A->C')).outcome, 'optimal');
  });

  test('with a goal alone, the answer cannot choose its start', () => {
    assertMarks('bad-setup', ['# start=23\n1,3'], { goal: '33' });
    assertMarks('illegal', ['B->C'], { goal: '33' });
  });
});

describe('the reasoning', () => {
  const PAIRS = [
    ['<think>', '</think>'],
    ['<Thinking>', '</Thinking>'],
    ['<reasoning>', '</reasoning>'],
    ['<|begin_of_thought|>', '<|end_of_thought|>'],
    ['Thinking...', '...done thinking.'],
    ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
  ];

  test('is cut between its markers, before a closing one, and from an open one up to answer tags', () => {
    for (const [open, close] of PAIRS) {
      assertChosen([
        `${open}\nFinal answer:\n~\n${close}\n@`,
        `Final answer:\n~\n${close}@`,
        `${open}\n<answer>~</answer>${close}\n@`,
        `${open}\n~\n<answer>\n@\n</answer>`,
      ]);
    }
  });

  test('is no answer by itself, and nor is an empty text', () => {
    const only = PAIRS.flatMap(([open, close]) => [
      `${open}\n${RIGHT}`,
      `${open}${RIGHT}${close}\n`,
    ]);
    assertMarks('no-answer', ['', ' \n', `${RIGHT}\n<answer></answer>`, ...only]);
    for (const input of [null, undefined, []])
      assert.equal(verify(input, TWO).error?.code, 'no-answer');
  });

  test('keeps its lines, and verifyAll marks its lists too', () => {
    const reply = `<think>\nA->C\nA->C\nNo. Again:\nA->B\n</think>\nSo:\n${RIGHT}`;
    assert.deepEqual(verify(reply, TWO).lines, [8, 10]);
    assert.deepEqual(
      verifyAll(reply, TWO).map(({ outcome, lines }) => `${outcome} ${lines}`),
      ['illegal 2,3', 'unfinished 5,5', 'optimal 8,10'],
    );
    assert.deepEqual(verifyAll('It cannot be done.', TWO), []);
  });
});

describe('a marked answer', () => {
  test('is the last of its kind, and what comes after it does not count', () => {
    const markers = [
      'moves = @',
      '**moves** = @',
      'moves: list[list[int]] = @',
      '{"moves": @}',
      '\\boxed{@}',
      '<answer>@</answer>',
      '**Final answer:**\n```\n@\n```',
      'The final answer is @.',
    ];
    const frames = markers.flatMap((marker) => [
      `A try:\n~\n\n${marker}\nAnother way:\n~`,
      `moves = ~\nNo.\n${marker}`,
    ]);
    assertChosen(frames, [LIST, WRONG_LIST]);
    assertChosen(['~\n\n## Final Answer\nThese are the moves:\n\n@\n\nOr else:\n~']);
  });

  test('needs moves after its marker, unless that is a tag', () => {
    const closings = [
      'Final answer: 3',
      '\\boxed{3}',
      'moves = 4-1',
      'moves = []',
      'moves = [[disk, from, to], ...]',
      'Final answer: it is easy.',
    ];
    assertChosen(closings.flatMap((closing) => [`@\n\n${closing}`, `${closing}\nSo:\n@`]));
    assertMarks('bad-notation', [`${RIGHT}\n<answer>3</answer>`]);
  });

  test('may be boxes on neighbouring lines', () => {
    const boxes = (list: string) => list.replace(/(.)->(.)/g, '$$$$\\boxed{$1 \\to $2}$$$$\n');
    assertChosen(['\\boxed{A->C, C->B}\nNo, rather:\n@B->A'], [boxes(RIGHT), boxes(WRONG)]);
  });

  test('keeps its comments out, and is unreadable at an ellipsis', () => {
    assertMarks('optimal', [
      'moves = [ # go\n[1, 0, 1], # not 0 -> 2\n\n// next\n[2, 0, 2], /* 2 */\n[1, 1, 2],\n]',
    ]);
    for (const gap of ['...', '…,', '# ... and so on']) {
      const { outcome, moveCount, error } = verify(
        `moves = [\n[1, 0, 1],\n${gap}\n[1, 1, 2]\n]`,
        TWO,
      );
      assert.deepEqual([outcome, moveCount, error?.line], ['unreadable', 1, 3]);
    }
  });

  test('is unreadable where a line of its block plainly changes it', () => {
    const after = (line: string) => `\`\`\`python\nmoves = ${LIST}\n${line}\n\`\`\``;
    const changes = [
      'moves.append([1, 2, 0])',
      'moves += [[1, 2, 0]]',
      'moves[0] = [1, 0, 2]',
      'moves = moves[::-1]',
    ];
    assertMarks('bad-notation', changes.map(after));
    const others = [
      'print(moves)',
      'moves[0] == [1, 0, 1]',
      'def f():\n  moves.append(1)',
      '```\n```\nmoves.pop()',
    ];
    assertMarks('optimal', others.map(after));
  });
});

describe('without a marker', () => {
  test('the same moves twice are one list, in whatever notation', () => {
    assertMarks('optimal', [`${STEPS}\n\nIn short:\n${RIGHT}\n\nAs data:\n${LIST}`]);
    assertMarks('illegal', [`${WRONG}\nAgain:\n${WRONG}`]);
  });

  test('lists that differ are ambiguous, and the message gives their lines and the way out', () => {
    for (const text of [`${WRONG}\nNo.\n${RIGHT}`, `${RIGHT}\nOr:\n${WRONG}`]) {
      const { code, message } = verify(text, TWO).error!;
      assert.equal(code, 'ambiguous-notation');
      assert.match(message, /lines 1–3, 5–7.*extract: 'last'/);
    }
    assertChosen(['Final answer:\n~\nNo.\n@'], undefined, { ...TWO, extract: 'last' });
  });

  test('numbering that goes on holds a list together, and so do positions between its moves', () => {
    assertMarks('optimal', [
      '1. A->B\nThe large disk is free now.\n\n## Part two\n2. A->C\n3. B->C',
      '**Step 1:**\nA->B\nGood.\n\n**Step 2:**\nA->C\n\n**Step 3:**\nB->C',
      '1. Move disk 1 from A to B\n   Move: [1, 0, 1]\n2. A->C\n3. B->C',
      '1. Move the upper disks to B:\n   - A->B\n2. Move disk 2 from A to C\n3. Move the upper disks to C:\n   - B->C',
      'A->B\nState:\nPeg A: [2]\nPeg B: [1]\n-----\nA->C\n[[], [1], [2]]\nB->C',
      '- A->B\n  - This frees the large disk.\n- A->C\n- B->C',
      '│ └── Step 1: A->B\n├── hanoi(2):\n├── Step 2: A->C\n└── Step 3: B->C',
      '1: A->B\n2: A->C\n3: B->C',
    ]);
  });

  test('a plan or a fragment is passed over beside a whole list, and is unreadable alone', () => {
    const others = [
      PLAN,
      PLAN.replace(/^\d\./gm, '-'),
      '2. A->C\n3. B->C',
      '1. Move 2 disks: A->B\n2. A->C',
    ];
    assertChosen(
      others.flatMap((other) => [`${other}\n\nIn full:\n@`, `@\n\nThe idea:\n${other}`]),
    );
    assertMarks('bad-notation', [...others, '1. A->B\n3. B->C', `${STEPS}\n4. Undo that.`]);
  });

  test('the recursion in code or pseudocode is no list', () => {
    const code = [
      'def hanoi(n, source, target, auxiliary):',
      '  move disk 1 from source to target',
      '  hanoi(n - 1, source, auxiliary, target)',
      '  hanoi(n - 1, auxiliary, target, source)',
    ];
    assertChosen([`@\n\n${code.join('\n')}`]);
    assertMarks('bad-notation', [code.toSpliced(1, 1).join('\n')]);
  });

  test('words on the puzzle are not blamed as a list', () => {
    assertMarks('bad-notation', [
      'Free the large disk first.\nThen move disk 2 from A to C.\nThe rest is easy.',
      'The tower is:\n[2, 1]',
      'Disk 1 on A\nDisk 2 on A',
    ]);
  });
});

describe('where a list begins and ends', () => {
  const numbered = (list: string) => list.split('\n').map((move, at) => `${at + 1}. ${move}`);

  test('a heading, a recap or a start row is not played, and a wrong list is still wrong', () => {
    const layouts: ((list: string) => string)[] = [
      (list) => numbered(list).toSpliced(1, 0, 'Phase 2: Move the largest disk to C').join('\n'),
      (list) => `### Solution (A->C)\n${list}`,
      (list) => `Move all disks from A to C.\n${list}`,
      (list) => `${numbered(list).join('\n')}\n\nIn short: ${list.replaceAll('\n', ', ')}.`,
      (list) => `${list}\n\n${list}`,
      (list) =>
        `step,from,to\n0,none,none\n${numbered(list)
          .join('\n')
          .replace(/\. |->/g, ',')}`,
      (list) => list.replace(/^/gm, '2027-01-02 09:30:00,125 - INFO - '),
      (list) => `\x1b]0;hanoi\x07\x1bc\x1b[H\x1b[2J${list}\x1b(B\x1b[?25h`,
    ];

    assertMarks(
      'optimal',
      layouts.map((layout) => layout(RIGHT)),
    );
    assertMarks(
      'illegal',
      layouts.map((layout) => layout(WRONG)),
    );
  });

  test('a move among words beside the list is played with it, and the list is then never blamed', () => {
    const frames = ['How many disks @', 'How many disks@', 'Disks: @', '@ Done!', '@Done'];
    assertMarks(
      'optimal',
      frames.map((frame) => frame.replace('@', RIGHT)),
    );
    assertMarks(
      'ambiguous-notation',
      frames.map((frame) => frame.replace('@', WRONG)),
    );
    assertMarks('optimal', ['Enter n: 1 2\n1 3\n2 3', `Enter n ${STEPS}`]);
    for (const [text, line] of [
      [`My answer is B -> A\n${RIGHT}`, 1],
      [`My answer is B -> A\n\n${RIGHT}`, 1],
      ['Goal: A -> C\n\nC->B\nA->C\nB->C', 1],
      [`${RIGHT}\nOne more: C -> A`, 4],
      [`${RIGHT}\n4. C->A`, 4],
    ] as const) {
      const { outcome, error } = verify(text, TWO);
      assert.deepEqual([text, outcome, error?.line], [text, 'unreadable', line]);
    }
  });

  test('parts under headings are credited as one list, and never blamed', () => {
    const inParts = (list: string) => list.replace(/^/gm, '\n## Next\n');
    assertMarks('optimal', [inParts(RIGHT), `Final answer:\n${inParts(RIGHT)}`]);
    assertMarks('optimal', [inParts(RIGHT)], { ...TWO, extract: 'last' });
    assertMarks('ambiguous-notation', [inParts(WRONG), `n = 1\nA->C\n\nn = 2\n${RIGHT}`]);
    assert.equal(verifyAll(inParts(RIGHT), TWO).length, 1);
  });

  test('a list of positions is not blamed', () => {
    for (const text of [
      '(1, 1, 1)\n(3, 1, 1)\n(3, 2, 1)\n(2, 2, 1)',
      '3 0 0\n2 0 1\n1 1 1\n1 2 0',
      '[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []',
      '1 0 0\n2 0 0\n3 0 0',
      'Tower 1 -> 4 3 2\nTower 2 -> 1\nTower 3 ->',
    ])
      assert.equal(verify(text, { disks: 3 }).outcome, 'unreadable', text);
  });
});

describe('a guess', () => {
  test('neither credits nor blames, and the error names the option that settles it', () => {
    const cases: [string, string, ReadOptions][] = [
      ['Move disk {d} from {F} to {T}', 'diskNames', { diskNames: ['3', '2', '1'] }],
      ['{f},{t}', 'pairs', { pairs: 'from-to' }],
      ['{f} {t} {d}', 'pattern', { pattern: '{from} {to} {disk}' }],
      ['{n} {F} {T}', 'pattern', { pattern: '{number} {from} {to}' }],
      ['Nach {T} von {F}', 'pattern', { pattern: 'Nach {to} von {from}' }],
    ];
    for (const [template, option, settled] of cases) {
      const text = spell(template)
        .join('\n')
        .replace(/disk (\d)/g, (_, disk) => `disk ${4 - disk}`);
      const { error } = verify(text, { disks: 3 });
      assert.deepEqual([error?.code, error?.option], ['ambiguous-notation', option], text);
      assert.ok(error!.message.includes(`option ${option}`));
      assertMarks('optimal', [text], { disks: 3, ...settled });
    }
    assert.equal(verify('1 -> 2', { start: '2', goal: '3' }).error?.option, 'firstPeg');
  });

  test('at where a list begins or ends is not blamed', () => {
    assertMarks('ambiguous-notation', [
      `Goal: A->C\n${RIGHT}`,
      'moves = [[1, 0, 1]]\nThen:\nmoves = [[2, 0, 2], [1, 1, 2]]',
      `${RIGHT}\n\nA->C\nA->B`,
    ]);
  });

  test('never keeps a saved game from opening', () => {
    const board = new Board({ start: '2', goal: '3' });
    board.move(1, 1);
    for (const form of ['text', 'csv'] as const)
      assertMarks('unfinished', [formatMoveLog(board.toLog(), form)], {});
  });
});

describe('names', () => {
  const sized = (small: string, large: string) =>
    STEPS.replaceAll('disk 1', small).replace('disk 2', large);

  test('of sizes are known for up to three disks, and others are asked for', () => {
    const texts = [sized('the small disk', 'the largest disk'), sized('smaller', 'larger')];
    assertMarks('optimal', texts);
    assertMarks('illegal', [sized('the large disk', 'the large disk')]);
    for (const [text, disks] of [
      [texts[0], 4],
      [sized('the red disk', 'the blue disk'), 2],
    ] as const)
      assert.equal(verify(text, { disks }).error?.option, 'diskNames');
    const diskNames = ['red', 'deep blue'];
    assertMarks(
      'optimal',
      [sized('the red disk', 'deep blue'), '[["red", 1, 2], ["deep blue", 1, 3], ["red", 2, 3]]'],
      { ...TWO, diskNames },
    );
    assert.match(
      verify('deep blue to C', { ...TWO, diskNames }).error!.message,
      /deep blue is not on top/,
    );
    assert.throws(() => verify('', { disks: 3, diskNames }), { option: 'diskNames' });
  });

  test('of pegs are known where they are usual, and others are asked for', () => {
    const named = (names: string[]) =>
      RIGHT.replace(/[ABC]/g, (peg) => names['ABC'.indexOf(peg)]).replaceAll('->', ' -> ');
    const usual = ['X Y Z', 'L M R', 'L C R', 'S A D', 'src aux dst', 'first second third'];
    assertMarks(
      'optimal',
      usual.map((set) => named(set.split(' '))),
    );
    const pegNames = ['Paris', 'Oslo', 'New York'];
    assertMarks('optimal', [named(pegNames), RIGHT], { ...TWO, pegNames });
    for (const names of [
      ['Paris', 'Oslo', 'Rome'],
      ['A', 'H', 'B'],
    ])
      assert.match(
        verify(named(names), TWO).error!.message,
        new RegExp(`${names.join(', ')}.*pegNames`),
      );
  });

  test('of roles follow the question, where that is from a tower to a tower', () => {
    const text = spell('{fr} to {tr}').join('\n');
    assertMarks('optimal', [text], { start: '222', goal: '111' });
    assertMarks('ambiguous-notation', [text], { start: '211' });
  });
});

describe('other notations', () => {
  test('a list of moves is marked as it is', () => {
    const items = ['[{d}, {f0}, {t0}]', '["{F}", "{T}"]', '{"from": {f}, "to": {t}}', '"{d},{t}"'];
    for (const moves of items.map((item) => spell(item).map((text) => JSON.parse(text)))) {
      assert.deepEqual(verify(moves, { disks: 3 }).log, THREE);
      assert.equal(verify([moves[0], null], { disks: 3 }).outcome, 'unreadable');
    }
    assert.deepEqual(verify(Board.fromLog(THREE).moves, { disks: 3 }).log, THREE);
  });

  test('the error has the move at fault, counted from 1, as far as it is known', () => {
    for (const [input, move] of [
      [WRONG, { disk: 2, from: 1, to: 3 }],
      ['0 -> 2\n1 -> 0', { from: 2, to: 1 }],
      ['2,3', { disk: 2, from: 1, to: 3 }],
      ['Move disk 1 from B to C', { disk: 1, from: 2, to: 3 }],
      [logOf(TWO, ['1,3', '2,3']), { disk: 2, from: 1, to: 3 }],
    ] as const)
      assert.deepEqual(verify(input, TWO).error?.move, move);
  });

  test('lines from one template are read in any language, and the verdict has their pattern', () => {
    for (const [template, pattern] of [
      ['Bewege Scheibe {d} von {F} nach {T}', 'Bewege Scheibe {disk} von {from} nach {to}'],
      ['Переложить диск {d} с {f} на {t}', 'Переложить диск {disk} с {from} на {to}'],
      ['第{n}步:把{d}号盘从{F}移到{T}', '第{number}步:把{disk}号盘从{from}移到{to}'],
      ['Torre {f}, disco {d}, verso {t}', 'Torre {from}, disco {disk}, verso {to}'],
      ['{T} <- {F}', '{to} <- {from}'],
    ]) {
      const verdict = verify(spell(template).join('\n'), { disks: 3 });
      assert.deepEqual([verdict.outcome, verdict.pattern], ['optimal', pattern]);
    }
    const worded = (words: string) => RIGHT.replace(/(.)->(.)/g, words);
    assertMarks('ambiguous-notation', [worded('Bewege Scheibe 1 von $1 nach $2')]);
    assertMarks('optimal', [
      worded('Mueve 1 disco de $1 a $2'),
      '원반 1을 1에서 2로 이동\n원반 2를 1에서 3으로 이동\n원반 1을 2에서 3으로 이동',
    ]);
  });

  test('a pattern says what a move is, in any case and spacing', () => {
    const options = { disks: 3, pattern: 'Mover disco {disk} de {from} a {to}' };
    const lines = spell('- **MOVER  disco {d} de {F} a {T}**');
    const verdict = verify(`De A a C:\n${lines.join('\nmuy bien\n')}\nA->B`, options);
    assert.deepEqual([verdict.log, verdict.pattern], [THREE, options.pattern]);
    const { line, message } = verify([...lines, 'Mover disco 1 de'].join('\n'), options).error!;
    assert.deepEqual([line, message.includes(options.pattern)], [8, true]);
    assertMarks('optimal', ['moves = [[0, 1, 1], [0, 2, 2], [1, 2, 1]]'], {
      ...TWO,
      pattern: '[{from}, {to}, {disk}]',
    });
    for (const pattern of ['{from}', '{from} {to} {to}', '{from} {to} {colour}', '{from}\n{to}'])
      assert.throws(() => verify('', { ...TWO, pattern }), { option: 'pattern' });
  });

  test('a log is written in a pattern, and read back by it', () => {
    const notation = { pattern: '{number}: {disk} ({from}/{to})', pegNames: ['P', 'Q', 'R'] };
    const text = formatMoveLog(THREE, notation);
    assert.deepEqual(text.split('\n', 2), ['1: 1 (P/R)', '2: 2 (P/Q)']);
    assert.deepEqual(verify(text, { disks: 3, ...notation }).log, THREE);
  });

  test("a table that is not the package's own export may count its pegs from 0", () => {
    assertMarks('optimal', ['disk,to\n1,1\n2,2\n1,2'], { ...TWO, firstPeg: 0 });
    assertMarks('optimal', ['move,disk,from,to\n1,1,0,1\n2,2,0,2\n3,1,1,2']);
  });

  test('a long list is read to the move, on one line or on many', () => {
    const game = logOf({ pegs: 3, start: '1'.repeat(11) }, textbook(11));
    const lists: [string, string, string?, string?][] = [
      ['[{d}, {f0}, {t0}]', ', ', 'moves = [', ']'],
      ['[{d}, {f0}, {t0}]', ', # a\n', 'moves = [', ']'],
      ['{"step":{n},"from":{f0},"to":{t0}}', ',\n', '[', ']'],
      ['{n},{d},{f},{t},{n}50,', '\n', 'move,disk,from,to,time_ms,refused\n'],
      ['{n}. {F} → {T}', '\n'],
      ['{fp} to {tp}', '\n'],
    ];
    for (const [template, gap, head = '', foot = ''] of lists) {
      const moves = spell(template, game);
      const text = () => head + moves.join(gap) + foot;
      const { log } = verify(text(), { disks: 11 });
      assert.deepEqual(log.moves, game.moves);
      if (log.times)
        assert.deepEqual(
          log.times,
          game.moves.map((_, at) => 100 * at + 150),
        );
      moves[1500] = moves[1499].replace('1500', '1501');
      const line = (head + moves.slice(0, 1501).join(gap)).split('\n').length;
      assert.match(faultIn(text(), { disks: 11 }), new RegExp(`@${line}#1501$`));
    }
  });
});
