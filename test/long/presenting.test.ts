// The installed elements in a slide deck, and on paper.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { elements } from '../../.build/entry-points.mjs';
import { visit } from '../package/browser.js';
import { markupOf, OPENINGS, project, scriptTag, served, writePage } from '../package/site.js';

project.link('reveal.js');

/** The board is on the middle one of three slides. */
function writeDeck(element: (typeof elements)[number]) {
  writePage(
    'deck.html',
    `<link rel="stylesheet" href="node_modules/reveal.js/dist/reveal.css">
    ${scriptTag(element.script)}<script src="node_modules/reveal.js/dist/reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section>Before</section><section>${markupOf(element)}</section><section>After</section>
    </div></div>
    <script>Reveal.initialize({ transition: 'none' }).then(() => Reveal.slide(1))</script>`,
  );
  return served('deck.html');
}

const slideAndMoves = (page: Page, tag: string) =>
  page.evaluate(`[Reveal.getIndices().h, document.querySelector('${tag}').board.moveCount]`);

async function middleOf(page: Page, selector: string) {
  const { x, y, width, height } = (await (await page.$(selector))!.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

for (const element of elements) {
  const { game, tag, script } = element;

  describe(`<${tag}>`, () => {
    it('keeps its keys and drags from reveal.js, and leaves it the rest', async () => {
      await visit(writeDeck(element), async (page) => {
        await page.waitForFunction('Reveal.getIndices().h === 1');
        await page.evaluate(`document.querySelector('${tag}').focus()`);
        for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft', 'Space', 'Escape'] as const)
          await page.keyboard.press(key);
        // In Dots and Boxes, Space draws a line, and a finger taps.
        const isDots = game === 'dots';
        if (!isDots) {
          const [x, y] = await middleOf(page, `${tag} >>> ${OPENINGS[game].from}`);
          const [toX, toY] = await middleOf(page, `${tag} >>> ${OPENINGS[game].to}`);
          await page.touchscreen.touchStart(x, y);
          for (const share of [0.25, 0.5, 0.75, 1])
            await page.touchscreen.touchMove(x + (toX - x) * share, y + (toY - y) * share);
          await page.touchscreen.touchEnd();
        }
        assert.deepEqual(await slideAndMoves(page, tag), [1, 1]);
        await page.keyboard.press('.');
        assert.equal(await page.evaluate('Reveal.isPaused()'), true);
      });
    });

    it('prints in one piece and in its colours, without its controls', async () => {
      writePage('print.html', scriptTag(script) + markupOf(element));
      await visit(served('print.html'), async (page) => {
        await page.emulateMediaType('print');
        const seen = await page.$eval(tag, (board) => {
          // FreeCell's deal prints as its name.
          const controls = '[data-action]:not([data-action=choose-deal])';
          const shown = [...board.shadowRoot!.querySelectorAll(controls)];
          return [
            getComputedStyle(board).breakInside,
            getComputedStyle(board.shadowRoot!.querySelector('[part~=board]')!).printColorAdjust,
            shown.filter((button) => button.checkVisibility()).length,
          ];
        });
        assert.deepEqual(seen, ['avoid', 'exact', 0]);
      });
    });
  });
}
