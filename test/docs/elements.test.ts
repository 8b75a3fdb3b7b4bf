// What an element's page says of it, against the element itself.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { JSDOM } from 'jsdom';
import type { LitElement } from 'lit';
import type { Page } from 'puppeteer-core';
import { elements } from '../../.build/entry-points.mjs';
import { visit } from '../package/browser.js';
import { address, pages, select } from './site.js';

type Board = LitElement & Record<string, unknown> & { board: { toLog(): { setup: object } } };

/** The rows of one of the page's lists. */
function rowsOf(page: string, id: string) {
  return select(page, `#${id} + .markup > div`).map((row) => {
    const description = row.querySelector('dd p')!;
    const facts = row.querySelector('.aside')?.textContent ?? '';
    const [, property, type] = /^Property (\w+): (.+)/s.exec(facts) ?? [];
    const words = /Default: (.+)\.$/s.exec(description.textContent)?.[1];
    const isCode = words && description.querySelector('code:last-child')?.textContent === words;
    return {
      name: row.querySelector('dt')!.textContent,
      type,
      property,
      /** A default that is a value is shown as code. */
      value: isCode ? words : undefined,
      words,
    };
  });
}

/** Makes an element, and reads one of its properties and the puzzle that it has set up. */
const probe = (
  page: Page,
  tag: string,
  property: string,
  attributes: Record<string, string> = {},
) =>
  page.evaluate(
    (tag, property, attributes) => {
      const element = document.createElement(tag) as Board;
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return { value: element[property], setup: element.board.toLog().setup };
    },
    tag,
    property,
    attributes,
  );

/** Whether a value for a CSS property changes any style in the element with the id `probe`. */
const changesLook = (page: Page, name: string, value: string) =>
  page.$eval(
    '#probe',
    (element, name, value) => {
      const [before, after] = ['', value].map((it) => {
        (element as HTMLElement).style.setProperty(name, it);
        for (const animation of element.shadowRoot!.getAnimations()) animation.cancel();
        return [...element.shadowRoot!.querySelectorAll('*')]
          .flatMap((node) =>
            [null, '::before', '::after'].map((part) => getComputedStyle(node, part)),
          )
          .map((style) => [
            style.color,
            style.background,
            style.boxShadow,
            style.outline,
            style.borderColor,
            style.borderRadius,
            style.fontFamily,
            style.animationDuration,
          ])
          .join();
      });
      (element as HTMLElement).style.removeProperty(name);
      return before !== after;
    },
    name,
    value,
  );

/** Games in which every colour shows, once `show` has added a refusal. */
const GAMES: Record<string, string> = {
  hanoi: 'log="1,2 1,3"',
  london: 'log="1>3 1>2" marks="1>3"',
  dots: 'rows="3" columns="3" log="a1-b1 a1-a2"',
  freecell: 'deal="1"',
};

async function show(page: Page, tag: string, attributes: string, scheme: string) {
  await page.$eval(
    'body',
    (body, html) => (body.innerHTML = html),
    `<${tag} id="probe" style="color-scheme: ${scheme}" ${attributes}></${tag}>`,
  );
  await page.$eval('#probe', async (element) => {
    await (element as Board).updateComplete;
    (element as Board & { move(text: string): void }).move('9>9');
    await (element as Board).updateComplete;
  });
}

for (const { tag, game } of elements) {
  const url = pages.find((page) =>
    page.toLowerCase().endsWith(`.${tag.replace('-', '')}element.html`),
  )!;

  describe(`the page of <${tag}>`, () => {
    const attributes = rowsOf(url, 'attributes');

    it('has a heading for each list, for the search to lead to', () => {
      assert.deepEqual(
        select(url, 'h2:has(+ .markup)').map(({ id }) => id),
        ['attributes', 'events', 'slots', 'parts', 'css-properties'],
      );
    });

    it('shows the board that its sample sets up', () =>
      visit(address(url), async (page) => {
        const [sample] = select(url, 'pre > code.html');
        const written = JSDOM.fragment(sample?.textContent ?? `<${tag}>`).firstElementChild!;
        for (const { name, value } of written.attributes) {
          const shown = await page.$eval(tag, (board, name) => board.getAttribute(name), name);
          assert.equal(shown, name === 'storage-key' ? null : value);
        }
        const disks = await page.$$(`${tag} >>> [part~=disk]`);
        assert.equal(disks.length, Number(written.getAttribute('disks')));
      }));

    it('lists every attribute that the element observes', () =>
      visit(address(url), async (page) => {
        const observed = await page.$eval(
          tag,
          ({ constructor }) => (constructor as typeof LitElement).observedAttributes,
        );
        const listed = attributes.map(({ name }) => name).filter((name) => name !== 'exceeded');
        assert.deepEqual(listed.sort(), observed.sort());
      }));

    it('gives the property that each attribute sets, and its type', () =>
      visit(address(url), async (page) => {
        for (const { name, property, type } of attributes.filter(
          ({ name }) => name !== 'exceeded',
        )) {
          const value = await page.evaluate(
            (tag, name, property) => {
              const element = document.createElement(tag) as Board;
              element.setAttribute(name, '3');
              return element[property];
            },
            tag,
            name,
            property,
          );
          const expected = type === 'boolean' ? true : /^number/.test(type) ? 3 : '3';
          assert.equal(value, expected, name);
        }
      }));

    it('gives the defaults that a fresh element has', () =>
      visit(address(url), async (page) => {
        for (const { name, property, type, value, words } of attributes) {
          const fresh = await probe(page, tag, property);
          assert.equal(fresh.value, type === 'boolean' ? false : undefined, name);
          if (value) {
            const { setup } = await probe(page, tag, property, { [name]: value });
            assert.deepEqual(setup, fresh.setup, name);
          }
          // What a fresh game has a setting for must have its default told.
          if (property in fresh.setup) assert.ok(words, name);
        }
      }));

    it('gives the CSS defaults that are in force, in light and dark', () =>
      visit(address(url), async (page) => {
        const rows = rowsOf(url, 'css-properties');
        assert.ok(rows.some(({ value }) => value));
        for (const scheme of ['light', 'dark']) {
          for (const isExceeded of [false, true]) {
            await show(page, tag, `${GAMES[game]} moves-target="${isExceeded ? 1 : 99}"`, scheme);
            for (const { name, value } of rows) {
              if (!value || name.includes('exceeded') !== isExceeded) continue;
              const other = /radius/.test(name) ? '1px' : /duration/.test(name) ? '9s' : 'fuchsia';
              assert.ok(await changesLook(page, name, other), `${name} does not show`);
              assert.ok(!(await changesLook(page, name, value)), `${name} is not ${value}`);
            }
          }
        }
      }));
  });
}
