// The command, installed from the tarball, for the tests that call it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Project } from './project.js';

export const { folder: cwd } = new Project();
export const program = join(cwd, 'node_modules/.bin/hanoi-board');
export const TWO_DISKS = 'A->B\nA->C\nB->C\n';

export function call(command: string | string[], input: string | Buffer = '') {
  const args = typeof command === 'string' ? command.split(' ').filter(Boolean) : command;
  return spawnSync(program, args, { cwd, input, encoding: 'utf8' });
}
export const parseLines = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
export const jsonLines = (...records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
