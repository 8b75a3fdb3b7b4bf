// Files of many answers, as teachers export them and as evaluators keep them.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { csvFormat, csvParse } from 'd3-dsv';
import { call, cwd, jsonLines, parseLines, TWO_DISKS } from '../package/command.js';

const CLASS = [
  { student: 'Müller', answer: 'A->C\nA->C' },
  { student: 'Šimon O’Brien', answer: 'A->B' },
  { student: 'Ada "[Al]", Jr.}', answer: TWO_DISKS },
];
const MARKS = [
  ['Müller', 'illegal'],
  ['Šimon O’Brien', 'unfinished'],
  ['Ada "[Al]", Jr.}', 'optimal'],
];
const FORMATS = {
  'JSON Lines': jsonLines(...CLASS),
  'a JSON array': JSON.stringify(CLASS),
  'an indented JSON array': JSON.stringify(CLASS, null, 2),
  CSV: csvFormat(CLASS),
};

const mark = (input: string | Buffer, flags = '') =>
  call(`verify --disks 2 --field answer ${flags}`, input);
/** Each record's outcome, or the code of why it has none. */
const outcomesIn = (output: string) =>
  parseLines(output).map(({ verdict }) =>
    verdict.outcome === 'unreadable' ? verdict.error.code : verdict.outcome,
  );
const marksIn = (output: string) =>
  parseLines(output).map(({ student, verdict }) => [student, verdict.outcome]);

for (const [format, text] of Object.entries(FORMATS)) {
  describe(`a class in ${format}`, () => {
    it('gets a mark for each student, printed as --jsonl prints it', () => {
      const { status, stdout, stderr } = mark(text);
      const expected = mark(FORMATS['JSON Lines'], '--jsonl');
      assert.deepEqual([status, marksIn(stdout)], [1, MARKS]);
      assert.deepEqual([stdout, stderr], [expected.stdout, expected.stderr]);
    });

    it('is refused without --field', () => {
      const { status, stdout, stderr } = call('verify --disks 2', text);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /Please add --field NAME/);
    });

    it('keeps its names as Excel and PowerShell save them', () => {
      const windows = text.replaceAll('\n', '\r\n');
      const ansi = Buffer.from(windows.replace('Š', '\x8a').replace('’', '\x92'), 'latin1');
      assert.deepEqual(marksIn(mark(`\ufeff${windows}`).stdout), MARKS);
      assert.deepEqual(marksIn(mark(Buffer.from(`\ufeff${windows}`, 'utf16le')).stdout), MARKS);
      assert.deepEqual(marksIn(mark(ansi, '--encoding windows-1252').stdout), MARKS);
      assert.deepEqual(marksIn(mark(ansi).stdout), MARKS);
    });
  });
}

describe('without --field', () => {
  it('a file of records among other files is unreadable, and the others are marked', () => {
    writeFileSync(join(cwd, 'all.json'), FORMATS['a JSON array']);
    writeFileSync(join(cwd, 'one.txt'), TWO_DISKS);
    const { status, stdout } = call('verify all.json one.txt --disks 2');
    assert.equal(status, 1);
    assert.match(stdout, /all\.json +unreadable.*\n.*--field[^]*one\.txt +optimal/);
  });

  it('moves as JSON Lines are one answer', () => {
    const moves = jsonLines({ from: 1, to: 2 }, { from: 2, to: 3 });
    assert.equal(call('verify --disks 1', moves).status, 0);
  });
});

describe('CSV', () => {
  it("is read as a form exports it, and gives each row's line", () => {
    const rows = [
      '\ufeffQuiz 3;;',
      'Name;"Your  answer; one move a line ";Note',
      '=Ada;"A->B\r\nA->C\r\nB->C";"one\r\ntwo"',
      ';;',
      'Bo;1,2;',
      'Cy;;',
    ];
    const flags = ['--field', 'your answer; one move a line', '--disks', '2', '--csv'];
    const marks = csvParse(call(['verify', ...flags], rows.join('\r\n')).stdout);
    assert.deepEqual(
      marks.map(({ answer, Name, Note, outcome }) => [answer, Name, Note, outcome]),
      [
        ['(input):3', "'=Ada", 'one\ntwo', 'optimal'],
        ['(input):8', 'Bo', '', 'unfinished'],
        ['(input):9', 'Cy', '', 'unreadable'],
      ],
    );
  });

  it('takes options from its columns, unless their cells are empty', () => {
    const { stdout } = mark('Disks\tanswer\n1.0\tA->C\n\tA->C\nNA\tA->C');
    assert.deepEqual(outcomesIn(stdout), ['optimal', 'unfinished', 'unfinished']);
  });

  it('keeps the cells of columns that have no name, or the same one', () => {
    const [{ verdict, ...fields }] = parseLines(mark(',note,note,answer\n1,a,b,A->B').stdout);
    assert.deepEqual([fields, verdict.moveCount], [{ column_1: '1', note: 'a', note_2: 'b' }, 1]);
  });

  it('lists its columns where none has the name, and refuses two that have it', () => {
    const { status, stdout, stderr } = mark('Name;Your moves\nAda;A->C');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /no column "answer".*"Name", "Your moves"/);
    assert.match(mark('answer,answer\nA->B,A->C').stderr, /Several columns are named "answer"/);
  });

  it('does not mark a part of an answer that lacks its quotes', () => {
    const { stdout } = mark('student,answer\nAda,A->B,A->C,B->C\nBo,A->B');
    assert.deepEqual(outcomesIn(stdout), ['bad-record', 'unfinished']);
    assert.equal(parseLines(stdout)[0].student, 'Ada');
  });

  it("does not put the next student's moves into an answer whose quote is open", () => {
    for (const rest of ['Cy,A->C\nDi,B->C', 'Cy,"A->C"\nDi,"B->C"']) {
      const { stdout } = mark(`student,answer\nAda,A->B\nBo,"A->B\n${rest}`);
      assert.deepEqual(outcomesIn(stdout), ['unfinished', 'bad-record']);
      assert.match(stdout, /Line 3: .*quote.*nothing after it/);
    }
  });

  it('is refused where it is a workbook, or larger than 64 MB', () => {
    assert.match(mark('PK\x03\x04answer').stderr, /no text file.*save it as CSV/);
    const { status, stderr } = mark(`answer\n${'A->B\n'.repeat(14e6)}`);
    assert.deepEqual([status, /64 MB or less/.test(stderr)], [1, true]);
  });
});

describe('a JSON array', () => {
  const good = JSON.stringify({ answer: TWO_DISKS });

  it('has each broken item reported with its line', () => {
    const { stdout } = mark(`[\n${good},\nnull,\n{answer: 1},\n${good},\n{"answer": "A-`);
    assert.deepEqual(
      parseLines(stdout).map(({ verdict }) => verdict.error?.line ?? verdict.outcome),
      ['optimal', 3, 4, 'optimal', 6],
    );
  });

  it('does not pass where it is cut off between two items', () => {
    assert.deepEqual([mark(`[${good}]`).status, mark(`[${good},`).status], [0, 1]);
  });

  it('may be only indented objects, as jq prints them', () => {
    const text = CLASS.map((record) => JSON.stringify(record, null, 2)).join('\n');
    assert.deepEqual(marksIn(mark(text).stdout), MARKS);
  });
});

describe("a provider's response", () => {
  /** Each makes a response from its reasoning and the parts of its answer. */
  const PROVIDERS: Record<string, (thought: string, parts: string[]) => object> = {
    choices: (thought, parts) => ({
      object: 'chat.completion',
      choices: [parts.join('') || null, thought].map((content) => ({
        message: { role: 'assistant', content, reasoning_content: thought },
        finish_reason: 'stop',
      })),
    }),
    output: (thought, parts) => ({
      object: 'response',
      text: { format: { type: 'text' } },
      output: [
        { type: 'reasoning', content: [{ type: 'reasoning_text', text: thought }] },
        ...Object.entries({ commentary: [thought], final_answer: parts }).map(([phase, texts]) => ({
          type: 'message',
          role: 'assistant',
          phase,
          content: texts.map((text) => ({ type: 'output_text', text })),
        })),
      ],
    }),
    content: (thought, parts) => ({
      type: 'message',
      role: 'assistant',
      content: [
        { type: 'thinking', thinking: thought },
        { type: 'tool_use', name: 'check', input: { moves: thought } },
        ...parts.map((text) => ({ type: 'text', text })),
      ],
    }),
    candidates: (thought, parts) => ({
      candidates: [
        {
          content: {
            parts: [{ text: thought, thought: true }, ...parts.map((text) => ({ text }))],
          },
        },
        { content: { parts: [{ text: thought }] } },
      ],
    }),
  };
  const outcomesOf = (...answers: unknown[]) =>
    outcomesIn(mark(jsonLines(...answers.map((answer) => ({ answer })))).stdout);

  for (const [field, respond] of Object.entries(PROVIDERS)) {
    it(`with its answer in "${field}" is marked by that answer alone`, () => {
      const responses = [
        respond('Final answer:\nA->C\nA->C\n', ['A->B\nA-', '>C\nB->', 'C']),
        respond(TWO_DISKS, ['I give up.']),
        respond(TWO_DISKS, []),
      ];
      const [gaveUp] = outcomesOf('I give up.');
      const expected = ['optimal', gaveUp, 'no-answer'];
      assert.match(gaveUp, /^(bad-notation|no-answer)$/);
      assert.deepEqual(outcomesOf(...responses), expected);
      const cells = responses.map((response) => ({ answer: JSON.stringify(response) }));
      assert.deepEqual(outcomesIn(mark(csvFormat(cells)).stdout), expected);
      const bare = call(`verify --disks 2 --field ${field}`, jsonLines(...responses));
      assert.deepEqual(outcomesIn(bare.stdout), expected);
    });

    it(`with its answer in "${field}" is refused without --field`, () => {
      const response = JSON.stringify(respond(TWO_DISKS, ['I give up.']));
      assert.equal(call('verify --disks 2', response).status, 2);
    });
  }

  it('that was blocked has no answer', () => {
    const blocked = [
      { promptFeedback: { blockReason: 'SAFETY' } },
      { candidates: [{ finishReason: 'SAFETY' }] },
      { candidates: [{ content: { role: 'model' }, finishReason: 'MAX_TOKENS' }] },
      { choices: [{ message: { role: 'assistant', content: null, refusal: TWO_DISKS } }] },
    ];
    assert.deepEqual(outcomesOf(...blocked), Array(4).fill('no-answer'));
  });

  it('is not credited with the moves in its prompt', () => {
    const prompt = { role: 'user', content: TWO_DISKS };
    const conversation = [prompt, { role: 'assistant', content: 'A->B' }];
    assert.deepEqual(outcomesOf(conversation, [prompt]), ['unfinished', 'no-answer']);
  });

  it('of an unknown shape is a bad record, whatever it holds', () => {
    const unknown = [
      { result: { scratchpad: TWO_DISKS } },
      [{ scratchpad: TWO_DISKS }],
      { type: 'error', error: { message: TWO_DISKS } },
      { choices: [{ delta: { content: TWO_DISKS }, finish_reason: 'stop' }] },
    ];
    assert.deepEqual(outcomesOf(...unknown), Array(4).fill('bad-record'));
    assert.deepEqual(outcomesOf({ moves: ['A->B', 'A->C', 'B->C'] }), ['optimal']);
  });
});
