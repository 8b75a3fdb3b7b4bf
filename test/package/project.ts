// Someone else's project, in a temporary folder, with the package installed as they would have it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

/** What `npm pack` wrote, just before these tests. */
export const tarball = resolve(`${manifest.name}-${manifest.version}.tgz`);

/** An empty folder that is removed when the tests end. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-board-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program and returns what it printed. If it fails, the test does, with that output. */
export function run(program: string, args: string[], cwd = '.') {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    // On Windows, npm is a batch file.
    shell: process.platform === 'win32' && program === 'npm',
    // npm 12 installs from git only where that is allowed.
    env: { ...process.env, npm_config_allow_git: 'all', NODE_TEST_CONTEXT: undefined },
  });
  assert.equal(status, 0, `${[program, ...args].join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

export class Project {
  readonly folder = temporaryFolder();

  /** `others` are the packages that the project has before it installs this one. */
  constructor(source = tarball, { others = [] as string[], type = 'module' } = {}) {
    // The package `node` gets its program in an install script, which a newer npm must be told to run.
    const allowScripts = { node: true };
    this.write('package.json', JSON.stringify({ private: true, type, allowScripts }));
    if (others.length) this.#install(others);
    this.#install([source]);
  }

  #install(packages: string[]) {
    const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--save-exact'];
    run('npm', ['install', ...flags, ...packages], this.folder);
  }

  /** The project's own Node, if it has installed the package `node`, and otherwise this one. */
  get node() {
    const own = join(this.folder, 'node_modules/node/bin', basename(process.execPath));
    return existsSync(own) ? own : process.execPath;
  }

  /** Adds some of this repository's development dependencies, without downloading them again. */
  link(...names: string[]) {
    for (const name of names) {
      const path = join(this.folder, 'node_modules', name);
      mkdirSync(dirname(path), { recursive: true });
      symlinkSync(resolve('node_modules', name), path, 'junction');
    }
    return this;
  }

  /** Writes a file, and returns its path. */
  write(name: string, content: string) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  /** Writes a script and runs it with plain Node. Returns what it printed. */
  run(name: string, code: string) {
    return run(this.node, [this.write(name, code)], this.folder);
  }

  /** Fails the test unless the files compile. By default that is strictly, libraries included. */
  typeCheck(files: string[], options: object = {}) {
    const compilerOptions = { strict: true, target: 'es2022', module: 'nodenext', ...options };
    this.write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    run(process.execPath, [tsc, '--noEmit', '--skipDefaultLibCheck'], this.folder);
  }
}

/** A program that plays a whole game of Hanoi, once `Board` is imported, and prints the result. */
export const PLAY = `
  const board = new Board({ disks: 2 });
  for (const move of ['1,2', '2,3', '1,3']) board.move(move);
  console.log(board.position, board.isOptimal);`;
export const PLAYED = '33 true';
