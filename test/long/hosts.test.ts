// The installed elements in a real browser, on the kinds of page that people put them on.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { elements, engineScript } from '../../.build/entry-points.mjs';
import { launch, visit } from '../package/browser.js';
import { markupOf, OPENINGS, playOpening, scriptTag, served, writePage } from '../package/site.js';

const uncached = await launch('--disable-features=BackForwardCache');

describe('in a browser', () => {
  for (const element of elements) {
    const { game, tag, kind, script } = element;
    const [name, value] = OPENINGS[game].setting;
    const plainPage = scriptTag(script) + markupOf(element);

    describe(`<${tag}>`, () => {
      it('plays from a file:// page', async () => {
        const url = pathToFileURL(writePage('plain.html', plainPage)).href;
        await visit(url, (page) => playOpening(page, element));
      });

      it('plays under a strict Content Security Policy, with no violation', async () => {
        writePage('strict.html', plainPage);
        await visit(served('strict.html'), (page) => playOpening(page, element));
      });

      if (kind === 'lite') return;

      it('has its game again after Back to its submitted form, with no page cache', async () => {
        writePage('sent.html', 'Thank you.');
        const form = `<form action="sent.html"><${tag} name="game" ${name}="${value}"></${tag}><button>Send</button></form>`;
        writePage('form.html', scriptTag(script) + form);
        await visit(
          served('form.html'),
          async (page) => {
            await playOpening(page, element);
            await page.evaluate('window.isOld = true');
            await Promise.all([page.waitForNavigation(), page.click('form > button')]);
            await page.goBack();
            await page.waitForFunction(
              `!window.isOld && document.querySelector('${tag}').board.moveCount === 1`,
            );
          },
          uncached,
        );
      });

      it('resumes its stored game although a script of the page sets it up', async () => {
        const setUp = `<script>document.querySelector('${tag}').${name} = '${value}'</script>`;
        const markup = `${scriptTag(script)}<${tag} storage-key="${game}"></${tag}>${setUp}`;
        writePage('stored.html', markup);
        await visit(served('stored.html'), async (page) => {
          await playOpening(page, element);
          const { format, version, setup } = JSON.parse(
            (await page.evaluate(`document.querySelector('${tag}').value`)) as string,
          );
          const log = JSON.stringify({ format, version, game, setup, moves: [] });
          writePage(
            'stored.html',
            `${markup}<script>document.querySelector('${tag}').log = ${log}</script>`,
          );
          await page.reload();
          assert.equal(await page.evaluate(`document.querySelector('${tag}').board.moveCount`), 1);
        });
      });
    });
  }

  it("plays on a board from the engine's own script", async () => {
    const [hanoi] = elements;
    const assign = `<script>document.querySelector('${hanoi.tag}').board = window.own = new Hanoi.Board({ pegs: 4 })</script>`;
    const scripts = [hanoi, engineScript].map(({ script }) => scriptTag(script)).join('');
    writePage('engine.html', `${scripts}<${hanoi.tag} storage-key="own"></${hanoi.tag}>${assign}`);
    await visit(served('engine.html'), async (page) => {
      await playOpening(page, hanoi);
      const positions = [];
      for (const action of ['new', 'bring-back', 'undo', 'redo']) {
        await page.locator(`>>> [data-action=${action}]`).click();
        positions.push(await page.evaluate('own.position'));
      }
      assert.deepEqual(positions, ['1111', '4111', '1111', '4111']);
    });
  });

  it('plays every game on one page, with each script loaded twice', async () => {
    const scripts = elements.map(({ script }) => scriptTag(script)).join('');
    writePage('all.html', scripts + elements.map(markupOf).join('') + scripts);
    await visit(served('all.html'), async (page) => {
      for (const element of elements) await playOpening(page, element);
    });
  });
});
