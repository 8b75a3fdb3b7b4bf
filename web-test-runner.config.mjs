import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { launchOptions } from './test/support/browsers.mjs';
import { acceptancePlugin } from './test/support/acceptance-plugin.mjs';
import { inputPlugin } from './test/support/input-plugin.mjs';
import { webkitLauncher } from './test/support/webkit.mjs';

const browser =
  ['firefox', 'webkit'].find((name) => process.argv.includes(`--${name}`)) ?? 'chromium';

const { GAME, RUNS, SEED } = process.env;

/**
 * Each file gets a window and storage of its own, so that several can take real input at once. It is
 * not used again: in a tab that has been touched and navigated, Chromium loses touches.
 */
function windowLauncher() {
  const launcher = chromeLauncher({
    puppeteer,
    launchOptions: launchOptions(browser),
    createPage: async ({ browser }) => (await browser.createBrowserContext()).newPage(),
  });
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const context = launcher.getPage(id).browserContext();
    const result = await stopSession(id);
    launcher.inactivePages.pop();
    await context.close();
    return result;
  };
  return launcher;
}

/** The games whose own tests run. The shared suites give each other game their smoke tests. */
const game = GAME === 'all' ? '*' : (GAME ?? 'hanoi');
const ALL_TESTS = [
  'test/{element,support}/**/*.test.ts',
  `test/${game}/element/**/*.test.ts`,
  `test/acceptance/${game}.test.ts`,
];
/** Browsers differ in input and layout. The rest is the same script in each. */
const INPUT_AND_LAYOUT = [
  'test/support/input.test.ts',
  'test/element/{hands,host-page,accessibility,theme}.test.ts',
  'test/element/features/{form,menu}.test.ts',
  'test/*/element/{pegs,pointer,keyboard,hand}.test.ts',
];

export default {
  files: browser === 'chromium' ? ALL_TESTS : INPUT_AND_LAYOUT,
  browsers: [browser === 'webkit' ? webkitLauncher() : windowLauncher()],
  // Most of a test is waiting for frames. Only Chromium lets several windows have the focus at once.
  concurrency: browser === 'chromium' ? 3 : 1,
  hostname: 'localhost',
  nodeResolve: { browser: true, exportConditions: ['production'] },
  preserveSymlinks: true,
  // Most of a test's time would otherwise go to waiting for pieces to land.
  testRunnerHtml: (framework) => `<!doctype html>
    <style>:root { --board-duration: 20ms }</style>
    <script>globalThis.env = ${JSON.stringify({ GAME, RUNS, SEED })}</script>
    <script type="module" src="${framework}"></script>`,
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    inputPlugin(),
    acceptancePlugin(),
  ],
  testFramework: { config: { timeout: 60_000, forbidOnly: Boolean(process.env.CI) } },
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
};
