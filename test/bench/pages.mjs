// What the benchmarks of the main thread share: their peer, and their clock.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const PEER = 'node_modules/@lichess-org/chessground';

const { outputFiles } = await build({
  stdin: { contents: "export * from '@lichess-org/chessground';", resolveDir: '.' },
  bundle: true,
  minify: true,
  globalName: 'peer',
  write: false,
});

/** Chessground, the board of Lichess. Its script defines the global `peer`. */
export const peer = {
  script: outputFiles[0].text,
  styles: ['base', 'brown', 'cburnett']
    .map((name) => readFileSync(`${PEER}/assets/chessground.${name}.css`))
    .join(''),
  box: '<div style="width: 480px; height: 480px"></div>',
};

/** Opens a page. Its `timeOf` runs a script there, and gives the milliseconds that the main thread was busy. */
export async function openTimed(browser, body) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 900, height: 700 });
  await page.setContent(`<!doctype html><body>${body}`);
  const session = await page.createCDPSession();
  // The thread's own clock does not count the time that other programs take.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs() {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  async function timeOf(script) {
    const before = await busyMs();
    await page.evaluate(script);
    return (await busyMs()) - before;
  }
  return { timeOf, close: () => context.close() };
}
