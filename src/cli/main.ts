#!/usr/bin/env node
/// <reference types="node" />
import { readFileSync } from 'node:fs';
import { isBoardError } from '../core/errors.js';
import { checkOptions } from '../hanoi/notation/options.js';
import { type Flags, readCall, readsRecords, withFlag, WrongCall } from './flags.js';
import { generate } from './generate.js';
import { HELP } from './help.js';
import { filesIn } from './input.js';
import { asText, print } from './output.js';
import { printSolution } from './solve.js';
import { markFiles } from './verify-files.js';
import { markRecords } from './verify-records.js';

/** Each resolves to whether all went well. */
const COMMANDS: Record<string, (flags: Flags, paths: string[]) => Promise<boolean>> = {
  verify(flags, paths) {
    // A bad option is a wrong call, and shows before anything is read or printed.
    checkOptions(flags.options);
    return (readsRecords(flags) ? markRecords : markFiles)(flags, filesIn(paths));
  },
  solve: printSolution,
  generate,
};

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function run(): Promise<void> {
  const { command, flags, paths } = readCall(process.argv.slice(2));
  if (flags.version) await print(`${version()}\n`);
  else if (flags.help) await print(HELP);
  else {
    // A run that is cut short, as by `head`, has not shown that every answer passes.
    process.exitCode = command === 'verify' ? 1 : 0;
    process.exitCode = (await COMMANDS[command](flags, paths)) ? 0 : 1;
  }
}

run().catch((error: unknown) => {
  if (!(error instanceof WrongCall) && !isBoardError(error)) throw error;
  const message = asText(withFlag(error));
  console.error(`hanoi-board: ${message}\nFor examples, run hanoi-board --help.`);
  process.exitCode = 2;
});
