// The command, installed from the tarball and used through pipes and files.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { csvParse } from 'd3-dsv';
import manifest from '../../package.json' with { type: 'json' };
import { parseMoveLog } from '../../src/hanoi/index.js';
import { call, cwd, jsonLines, parseLines, program, TWO_DISKS } from '../package/command.js';

function writeFolder(name: string, files: Record<string, string | Buffer>) {
  mkdirSync(join(cwd, name));
  for (const [file, content] of Object.entries(files))
    writeFileSync(join(cwd, name, file), content);
}

describe('the command', () => {
  it('tells its version, and helps with examples', () => {
    assert.equal(call('--version').stdout, `${manifest.version}\n`);
    assert.match(call('verify --help').stdout, /Examples\n.*hanoi-board verify/);
  });

  for (const [command, message] of Object.entries({
    '': /choose verify, solve or generate/,
    'verify --disk 3': /Unknown option '--disk'/,
    'verify --disks many': /from 1 to 32, not "many"/,
    'verify --first-peg 2': /must be 0 or 1, not 2\. The flag is --first-peg\./,
    verify: /states no puzzle.*--disks, --start or --goal/,
    'verify --json --csv': /one of --json and --csv/,
    'verify --jsonl': /no records/,
    'verify --field answer': /no records/,
    'verify --field=': /name of a field or column/,
    'verify --encoding latin1': /needs --field/,
    'verify --field answer --encoding excel': /such as windows-1252.*not "excel"/,
    'solve --allowed-moves sideways': /The flag is --allowed-moves/,
    'solve --csv': /solve has no flag --csv/,
    'generate --disks 3': /--distance/,
    'generate --disks 3 --distance 8': /largest distance is 7/,
  })) {
    it(`exits with 2 and prints no result for "${command}"`, () => {
      const { status, stdout, stderr } = call(command);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
  }
});

describe('verify', () => {
  it('exits with 0 for a complete answer, and with --optimal only for a shortest', () => {
    const statuses = ['--disks 1', '--disks 1 --optimal', '--disks 2'].map(
      (flags) => call(`verify ${flags}`, 'A->B\nB->C').status,
    );
    assert.deepEqual(statuses, [0, 1, 1]);
  });

  it('calls the pegs of the puzzle what the flags call them', () => {
    assert.match(call('verify --disks 1 --first-peg 0', '0->2').stdout, /peg 0 to peg 2/);
    assert.match(call('verify --disks 1 --peg-names X,Y,Z --csv', 'X->Z').stdout, /peg X to peg Z/);
  });

  it("passes the package's own text with --disks alone, or with no flag", () => {
    const own = '# pegs=3 start=11 goal=33 target=3\n1,2\n2,3\n1,3\n';
    assert.equal(call('verify --disks 2 --optimal', own).status, 0);
    assert.equal(call('verify', own).status, 0);
  });

  it('marks files as people save them, in natural order, and goes on past a missing one', () => {
    writeFolder('class', {
      '1.txt': `\ufeff${TWO_DISKS.replaceAll('\n', '\r\n\r\n')}`,
      '2.txt': Buffer.from(`\ufeff${TWO_DISKS}`, 'utf16le'),
      '10.png': Buffer.from('\x89PNG\r\n', 'latin1'),
      '.DS_Store': '',
    });
    const verdicts = parseLines(call('verify gone.txt class --disks 2 --json').stdout);
    assert.deepEqual(
      verdicts.map(({ file, outcome, error, log }) => [file, outcome, error?.code, log]),
      [
        ['gone.txt', 'unreadable', 'load-failed', undefined],
        ['class/1.txt', 'optimal', undefined, undefined],
        ['class/2.txt', 'optimal', undefined, undefined],
        ['class/10.png', 'unreadable', 'bad-log', undefined],
      ],
    );
  });

  it('names flags in its messages', () => {
    const answer = 'foo -> bar\nfoo -> baz\nbar -> baz';
    assert.match(call('verify --disks 2', answer).stdout, /foo, bar, baz.*--peg-names/);
    assert.equal(call('verify --disks 2 --peg-names foo,bar,baz', answer).status, 0);
  });

  it('keeps the text of an answer from steering a terminal or a spreadsheet', () => {
    const answer = 'A->B\n... \x1b]0;title\x07 \x1b[2J\nA->C';
    writeFileSync(join(cwd, '=SUM(1).txt'), answer);
    const { stdout } = call('verify --disks 2 =SUM(1).txt');
    assert.match(stdout, /> \.\.\. \\u001b\]0;title\\u0007/);
    assert.doesNotMatch(stdout.replaceAll('\n', ''), /\p{Cc}/u);
    const [row] = csvParse(call('verify --disks 2 =SUM(1).txt --csv').stdout);
    assert.deepEqual([row.answer, row.outcome, row.line], ["'=SUM(1).txt", 'unreadable', '2']);
  });

  it('does not pass a run that its reader cuts short', () => {
    writeFileSync(join(cwd, 'many.jsonl'), jsonLines({ disks: 2, reply: TWO_DISKS }).repeat(5000));
    const script = `set -o pipefail; ${program} verify --jsonl many.jsonl | head -1`;
    const { status, stdout } = spawnSync('bash', ['-c', script], { cwd, encoding: 'utf8' });
    assert.deepEqual([status, JSON.parse(stdout).verdict.outcome], [1, 'optimal']);
  });

  it('shows the hints that a log records', () => {
    const helped = JSON.stringify({ ...parseMoveLog(TWO_DISKS), hints: 2 });
    assert.match(call('verify', helped).stdout, /optimal.*\n {4}The log records 2 hints\.\n$/);
    assert.equal(csvParse(call('verify --csv', helped).stdout)[0].hints, '2');
    assert.equal(JSON.parse(call('verify --json', helped).stdout).hints, 2);
    assert.equal(
      csvParse(call('verify --field log --csv', `{"log":${helped}}`).stdout)[0].hints,
      '2',
    );
    assert.doesNotMatch(call('verify --disks 2', TWO_DISKS).stdout, /hint/);
  });

  it('is executable as it is built', () => {
    assert.equal(spawnSync('dist/cli/main.js', ['--version']).status, 0);
  });

  it('cuts off a program that never stops printing', () => {
    const options = { cwd, shell: true, encoding: 'utf8' } as const;
    const { status, stdout } = spawnSync(`yes 'A->B' | ${program} verify --disks 2`, options);
    assert.equal(status, 1);
    assert.match(stdout, /64 MB or less/);
  });
});

describe('verify --jsonl', () => {
  it("marks each record's own puzzle, prints it back without its reply, and sums up", () => {
    const input = jsonLines(
      { id: 'a', disks: 2, text: TWO_DISKS },
      { id: 'b', start: [[], [1], []], text: 'B->C' },
      { id: 'c', disks: 2, allowedMoves: 'adjacent', text: TWO_DISKS },
      { id: 'd', text: TWO_DISKS },
    );
    const { status, stdout, stderr } = call('verify --jsonl --field text --disks 3', input);
    const records = parseLines(stdout);
    assert.deepEqual(
      records.map(({ id, text, verdict }) => [id, text, verdict.outcome, verdict.moveCount]),
      [
        ['a', undefined, 'optimal', 3],
        ['b', undefined, 'optimal', 1],
        ['c', undefined, 'illegal', 1],
        ['d', undefined, 'unfinished', 3],
      ],
    );
    assert.equal(status, 1);
    assert.match(stderr, /^ +2 +2 +1 +0 +0 +1 +0 +50\.0%$/m);
  });

  it('reports a broken record in its place, with its line', () => {
    const good = jsonLines({ disks: 2, reply: TWO_DISKS });
    const input = `${good}\n{"reply": "A-\n[]\n{"id":7}\n{"disks":0,"reply":""}\n${good}`;
    const verdicts = parseLines(call('verify --jsonl', input).stdout).map(({ verdict }) => verdict);
    assert.deepEqual(
      verdicts.map(({ outcome, error }) => error?.line ?? outcome),
      ['optimal', 3, 4, 5, 6, 'optimal'],
    );
  });

  it('gives the same for a byte order mark, CRLF, blank lines and UTF-16', () => {
    const clean = jsonLines({ id: 'é', disks: 2, reply: TWO_DISKS }).repeat(2);
    const saved = `\ufeff${clean.replaceAll('\n', '\r\n \r\n')}`;
    const [expected, ...others] = [
      clean,
      saved,
      clean.replaceAll('\n', '\r'),
      Buffer.from(saved, 'utf16le'),
    ].map((input) => call('verify --jsonl', input).stdout);
    assert.equal(parseLines(expected)[1].verdict.outcome, 'optimal');
    assert.deepEqual(others, [expected, expected, expected]);
  });

  it("keeps long ids and Python's NaN as they came", () => {
    const fields = '{"id":12345678901234567890,"score":NaN,"note":"1, NaN"';
    const { stdout } = call('verify --jsonl --disks 1', `${fields},"reply":"A->C"}`);
    assert.ok(stdout.startsWith(`${fields},"verdict":`), stdout);
  });

  const outcomesOf = (...records: object[]) =>
    parseLines(call('verify --jsonl', jsonLines(...records)).stdout).map(({ verdict }) =>
      verdict.outcome === 'unreadable' ? verdict.error.code : verdict.outcome,
    );

  it('marks only the text blocks of a reply, and a list of moves as it is', () => {
    const replies = [
      [
        { type: 'thinking', thinking: TWO_DISKS },
        { type: 'text', text: 'A->C\nA->C' },
      ],
      {
        role: 'assistant',
        content: [
          { type: 'reasoning', text: 'moves = [[2,0,2]]' },
          { type: 'text', text: TWO_DISKS },
        ],
      },
      { parts: [{ thought: true, text: TWO_DISKS }] },
      [
        { type: 'move', from: 'A', to: 'B' },
        { type: 'move', from: 'A', to: 'C' },
      ],
    ];
    assert.deepEqual(outcomesOf(...replies.map((reply) => ({ disks: 2, reply }))), [
      'illegal',
      'optimal',
      'no-answer',
      'unfinished',
    ]);
  });

  it('counts a null reply as no answer', () => {
    const records = [TWO_DISKS, null].map((reply) => ({ disks: 2, reply }));
    assert.deepEqual(outcomesOf(...records), ['optimal', 'no-answer']);
    assert.match(
      call('verify --jsonl', jsonLines(...records)).stderr,
      /^ +2 +2 +1 +0 +0 +0 +1 +50\.0%$/m,
    );
  });

  it('reads every option of a record in camel or snake case, and needs a puzzle', () => {
    const outcomes = outcomesOf(
      { disks: 1, allowed_moves: 'adjacent', reply: 'A->C' },
      { disks: 1, first_peg: 0, reply: '1 -> 3' },
      { disks: 1, pegNames: ['P', 'Q', 'R'], disk_names: ['red'], reply: 'Move red from P to R' },
      { disks: 1, pattern: '{to} <= {from}', extract: 'last', reply: 'B <= A\nOr:\nC <= A' },
      { reply: 'A->C' },
    );
    assert.deepEqual(outcomes, ['illegal', 'illegal', 'optimal', 'optimal', 'bad-record']);
  });

  it('loses no field of a record, as JSON or as CSV', () => {
    const first = { id: 7, verdict: 'fine', outcome: '=1', note: 'a\nb', usage: { tokens: -3 } };
    const input = jsonLines({ ...first, reply: 'A->C' }, { id: 8, late: true, reply: '' });
    const [{ verdict_2, ...fields }] = parseLines(call('verify --jsonl --disks 1', input).stdout);
    assert.deepEqual([fields, verdict_2.outcome], [first, 'optimal']);
    const rows = csvParse(call('verify --jsonl --csv --disks 1', input).stdout);
    assert.deepEqual(
      rows.map((row) => [
        row.outcome,
        row.id,
        row.verdict,
        row.outcome_2,
        row.note,
        row.usage,
        row.other_fields,
      ]),
      [
        ['optimal', '7', 'fine', "'=1", 'a\nb', '{"tokens":-3}', ''],
        ['unreadable', '8', '', '', '', '', '{"late":true}'],
      ],
    );
  });

  it('answers a record before the next has come', async () => {
    const child = spawn(program, ['verify', '--jsonl', '--disks', '2']);
    child.stdin.write(jsonLines({ reply: TWO_DISKS }));
    const [first] = await once(child.stdout, 'data');
    child.stdin.end();
    assert.equal(JSON.parse(first).verdict.outcome, 'optimal');
  });
});

describe('solve', () => {
  it('follows the rules and the notation', () => {
    const flags = ['--disks', '1', '--allowed-moves', 'adjacent', '--first-peg', '0'];
    const { stdout } = call(['solve', ...flags, '--pattern', '{Number}: {disk} {from}>{TO}']);
    assert.equal(stdout, '1: 1 0>1\n2: 1 1>2\n');
  });

  it('streams, and ends quietly when its reader closes', async () => {
    const child = spawn(program, ['solve', '--disks', '64']);
    const [closed, complaints] = [once(child, 'close'), text(child.stderr)];
    const [first] = await once(child.stdout, 'data');
    child.stdout.destroy();
    assert.match(`${first}`, /^1,2\n2,3\n1,3\n3,2\n/);
    assert.deepEqual([await closed, await complaints], [[0, null], '']);
  });
});

it('generates no puzzle twice until there is no other, and then says so', () => {
  // One disk on three pegs has 3 starts, each with 2 goals.
  const lines = (count: number) => {
    const { stdout, stderr } = call(`generate --count ${count} --disks 1 --distance 1 --seed 1`);
    const records = stdout.trim().split('\n');
    return [records.length, new Set(records).size, /Only 6 such puzzles/.test(stderr)];
  };
  assert.deepEqual(lines(6), [6, 6, false]);
  assert.deepEqual(lines(8), [8, 6, true]);
});

it('generates puzzles that take their distance, the same for the same seed', () => {
  const command = 'generate --count 3 --disks 5 --distance 12 --allowed-moves cyclic --seed 1';
  const { stdout } = call(command);
  assert.equal(call(command).stdout, stdout);
  const puzzles = parseLines(stdout);
  assert.equal(new Set(puzzles.map(({ start, goal }) => start + goal)).size, 3);
  const replies = puzzles.map((puzzle) => ({
    ...puzzle,
    reply: call(`solve --start ${puzzle.start} --goal ${puzzle.goal} --allowed-moves cyclic`)
      .stdout,
  }));
  for (const { distance, verdict } of parseLines(
    call('verify --jsonl', jsonLines(...replies)).stdout,
  )) {
    assert.deepEqual([distance, verdict.moveCount, verdict.outcome], [12, 12, 'optimal']);
  }
});
