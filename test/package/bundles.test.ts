import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { entryPoints, games } from '../../.build/entry-points.mjs';
import { splitBundle } from './split.mjs';

/** The files that put at least one byte into a user's bundle of `code`. */
async function bundledFiles(code: string) {
  return (await splitBundle(code)).flatMap(({ files }) => files);
}

const within = (files: string[], pattern: string) => files.filter((file) => file.match(pattern));

const NO_DOM = 'dist/(element|cli)/|node_modules/@?lit';
const FULL_ONLY = 'dist/(element/features|element/widgets|cli|hanoi/notation)/';
const LEFT_OUT: Record<string, string> = {
  engine: NO_DOM,
  testing: NO_DOM,
  pictures: NO_DOM,
  lite: FULL_ONLY,
  plugins: FULL_ONLY,
  element: 'dist/cli/',
};
const registers = (kind: string) => LEFT_OUT[kind] !== NO_DOM;

describe("a user's bundle", () => {
  it('holds the notation reader only if that is imported', async () => {
    const reader = 'dist/hanoi/notation/';
    const rules = await bundledFiles("export { Board, Disk, DiskMove } from 'hanoi-board';");
    assert.deepEqual(within(rules, reader), []);
    const parser = await bundledFiles("export { parseMoveLog } from 'hanoi-board';");
    assert.notDeepEqual(within(parser, reader), []);
  });

  it('loads the notation reader of an element only on demand, beside a Board too', async () => {
    const chunks = await splitBundle(
      "import 'hanoi-board/element'; export { Board } from 'hanoi-board';",
    );
    const holders = chunks.filter(({ files }) => within(files, '/notation/|/reader.js').length);
    assert.deepEqual(
      holders.map(({ isFirst }) => isFirst),
      [false],
    );
  });

  for (const { game, kind, specifier } of entryPoints) {
    it(`of ${specifier} holds no byte of another game`, async () => {
      const files = await bundledFiles(`export * from '${specifier}';`);
      const held = games.filter((name) => within(files, `dist/${name}/`).length);
      assert.deepEqual(held, kind === 'plugins' ? ['hanoi', 'london'] : [game]);
    });

    it(`of ${specifier} holds no layer above its own`, async () => {
      const files = await bundledFiles(`export * from '${specifier}';`);
      assert.deepEqual(within(files, LEFT_OUT[kind]), []);
    });

    it(`${registers(kind) ? 'keeps' : 'drops'} a bare import of ${specifier}`, async () => {
      const files = await bundledFiles(`import '${specifier}';`);
      assert.equal(files.length > 0, registers(kind));
    });
  }
});
