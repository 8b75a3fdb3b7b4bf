// The installed elements in React, Vue and jsdom, and the manual's recipes for the engine.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';
import { elements } from '../../.build/entry-points.mjs';
import { textsOf, visit } from '../package/browser.js';
import {
  markupOf,
  OPENINGS,
  playOpening,
  project,
  scriptTag,
  served,
  writePage,
} from '../package/site.js';

/** A setting of each game that the tests leave open. */
const UNSET: Record<string, string> = {
  hanoi: 'disks',
  london: 'movesTarget',
  dots: 'columns',
  freecell: 'layout',
};

/** Bundles an application as a development build, which warns of misuse, and gives its address. */
async function writeApp(name: string, code: string) {
  await build({
    entryPoints: [project.write(name, code)],
    outfile: `${project.folder}/app.js`,
    bundle: true,
    jsx: 'automatic',
    define: {
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
  });
  writePage('app.html', '<div id="app"></div><script src="app.js"></script>');
  return served('app.html');
}

/** Checks that an application heard the move once, and that its form would submit the game. */
async function checkForm(page: Page, game: string) {
  await page.waitForFunction(() => document.querySelector('output')?.textContent);
  assert.equal(await page.$eval('output', (output) => output.textContent), '[1]');
  const value = await page.$eval('form', (form) => new FormData(form).get('game'));
  assert.deepEqual(JSON.parse(value as string).moves, [OPENINGS[game].move]);
}

for (const element of elements.filter(({ kind }) => kind === 'element')) {
  const { game, tag, specifier } = element;
  const [name, value] = OPENINGS[game].setting;
  const unset = UNSET[game];

  describe(`<${tag}>`, () => {
    const reactApp = `
        import '${specifier}';
        import { StrictMode, useState } from 'react';
        import { createRoot } from 'react-dom/client';

        function App() {
          const [heard, setHeard] = useState<number[]>([]);
          return (
            <form>
              <${tag} name="game" ${name}="${value}"
                onboard-move={({ detail }) => setHeard((counts) => [...counts, detail.moveCount])} />
              <output>{heard.length > 0 && JSON.stringify(heard)}</output>
            </form>
          );
        }
        createRoot(document.getElementById('app')!).render(<StrictMode><App /></StrictMode>);`;

    it('plays in React', async () => {
      await visit(await writeApp('react.tsx', reactApp), async (page) => {
        await playOpening(page, element);
        await checkForm(page, game);
      });
    });

    it('hydrates in React, and takes its form by id', async () => {
      const app = `
          import '${specifier}';
          import { useEffect, useRef, useState } from 'react';
          import { hydrateRoot } from 'react-dom/client';
          import { renderToString } from 'react-dom/server';

          function App() {
            const [heard, setHeard] = useState([]);
            const ref = useRef(null);
            useEffect(() => {
              ref.current.addEventListener('board-move', ({ detail }) => setHeard([detail.moveCount]));
              document.body.className = 'hydrated';
            }, []);
            return <>
              <form id="f" />
              <${tag} ref={ref} form="f" name="game" storage-key="${game}" ${name}="${value}" />
              {heard.length > 0 && <><output>{JSON.stringify(heard)}</output><${tag} form="f" /></>}
            </>;
          }
          const root = document.getElementById('app');
          root.innerHTML = renderToString(<App />);
          hydrateRoot(root, <App />);`;
      await visit(await writeApp('hydrated.jsx', app), async (page) => {
        await page.waitForSelector('.hydrated');
        await playOpening(page, element);
        await checkForm(page, game);
        const forms = await page.$$eval(tag, (all) =>
          all.map((one) => (one as HTMLInputElement).form?.id),
        );
        assert.deepEqual(forms, ['f', 'f']);
        assert.match(await page.evaluate(() => Object.keys(localStorage).join()), new RegExp(game));
      });
    });

    it('plays in Vue, which passes null', async () => {
      const vueApp = `
          import '${specifier}';
          import { createApp } from 'vue/dist/vue.esm-bundler.js';

          const app = createApp({
            data: () => ({ heard: [] }),
            template: \`
              <form>
                <${tag} name="game" ${name}="${value}" :controls="null" :replay="null" :${unset}="null" @board-error="heard.push('error')" @board-move="heard.push($event.detail.moveCount)" />
                <output>{{ heard.length ? JSON.stringify(heard) : '' }}</output>
              </form>\`,
          });
          app.config.compilerOptions.isCustomElement = (name) => name === '${tag}';
          app.mount('#app');`;
      await visit(await writeApp('vue.js', vueApp), async (page) => {
        await playOpening(page, element);
        await checkForm(page, game);
        assert.ok(await page.$(`${tag} >>> [data-action=undo]`));
        // Angular binds `readonly` to this.
        const moved = await page.evaluate(
          `Object.assign(document.querySelector('${tag}'), { readOnly: true }).undo()`,
        );
        assert.equal(moved, false);
      });
    });
  });
}

describe("the manual's recipe", () => {
  const [, page] = readFileSync('docs/frameworks.md', 'utf8').split('## Draw the game yourself');
  const recipe = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const apps = {
    React: [
      recipe('tsx'),
      "import { createRoot } from 'react-dom/client'; createRoot(app).render(<Recipe />);",
    ],
    Vue: [
      compileScript(parse(recipe('vue')).descriptor, { id: 'recipe', inlineTemplate: true })
        .content,
      "import { createApp } from 'vue'; createApp(Recipe).mount(app);",
    ],
    Svelte: [
      compile(recipe('svelte'), {}).js.code,
      "import { mount } from 'svelte'; mount(Recipe, { target: app });",
    ],
  };
  for (const [framework, [component, start]] of Object.entries(apps)) {
    it(`draws a position and makes moves in ${framework}`, async () => {
      project.write('recipe.tsx', component);
      await visit(
        await writeApp('main.jsx', `import Recipe from './recipe.tsx';${start}`),
        async (page) => {
          await page.waitForSelector('button');
          assert.deepEqual(await textsOf(page, 'p'), ['3 2 1', '', '']);
          for (let move = 0; move < 7; move++) await page.click('button');
          await page.waitForSelector('button:disabled');
          assert.deepEqual(await textsOf(page, 'p'), ['', '', '3 2 1']);
        },
      );
    });
  }
});

it("lets an element play on a board in Vue's data, from the script's own global", async () => {
  const address = await writeApp(
    'proxy.js',
    `import { createApp } from 'vue/dist/vue.esm-bundler.js';
    const app = createApp({
      data: () => ({ board: new Hanoi.Board({ pegs: 4 }) }),
      template: \`<hanoi-board :board="board" /><output>{{ board.disks[0].peg }}</output>
        <button @click="board.undo()">Undo</button>\`,
    });
    app.config.compilerOptions.isCustomElement = (name) => name === 'hanoi-board';
    app.mount('#app');`,
  );
  writePage(
    'app.html',
    `${scriptTag('dist/hanoi-board.min.js')}<div id="app"></div><script src="app.js"></script>`,
  );
  await visit(address, async (page) => {
    await playOpening(page, elements[0]);
    assert.deepEqual(await textsOf(page, 'output'), ['4']);
    await page.click('#app > button');
    assert.deepEqual(await textsOf(page, 'output'), ['1']);
    assert.equal(await page.evaluate("Hanoi.verify('A->C', { disks: 1 }).outcome"), 'optimal');
  });
});

it('has types for JSX, for each tag and for its events', () => {
  const uses = elements.map(({ game, tag, specifier }) => {
    const [name, value] = OPENINGS[game].setting;
    return `
      import '${specifier}';
      <${tag} ${name}="${value}" onboard-move={({ detail }) => detail.moveCount.toFixed()} />;
      // @ts-expect-error: a setting takes no function.
      <${tag} ${name}={() => {}} />;
      document.createElement('${tag}').addEventListener('board-move', ({ detail }) => {
        // @ts-expect-error: the count is a number.
        detail.moveCount satisfies string;
      });`;
  });
  const spellings = '<hanoi-board disks={3} storage-key="a" moves-target={9} movesTarget={9} />;';
  project.typeCheck([project.write('typed.tsx', uses.join('') + spellings)], { jsx: 'react-jsx' });
});

it('mounts and plays every element under jsdom', () => {
  const page = elements.map(
    (element) => `<script>${readFileSync(element.script, 'utf8')}</script>${markupOf(element)}`,
  );
  project.write('jsdom.html', `<!doctype html>${page.join('')}`);
  const moves = Object.fromEntries(elements.map(({ game, tag }) => [tag, OPENINGS[game].move]));
  const code = `
    import { JSDOM, VirtualConsole } from 'jsdom';
    const virtualConsole = new VirtualConsole().on('jsdomError', (error) => console.log(error));
    const { window } = await JSDOM.fromFile('jsdom.html', { runScripts: 'dangerously', virtualConsole });
    for (const [tag, move] of Object.entries(${JSON.stringify(moves)})) {
      const element = window.document.querySelector(tag);
      await element.updateComplete;
      element.move(move);
      await element.updateComplete;
      console.log(element.board.moveCount);
      element.remove();
    }`;
  assert.equal(project.run('jsdom.mjs', code), elements.map(() => 1).join('\n'));
});
