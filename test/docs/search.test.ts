// The site's search box, used as a reader would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import ts from 'typescript';
import { entryPoints } from '../../.build/entry-points.mjs';
import { launch, textsOf, visit } from '../package/browser.js';
import { address, pages, select } from './site.js';

const manual = pages.filter((name) => name.startsWith('documents/'));
const ELEMENT = 'classes/hanoi-board_element.HanoiBoardElement.html';

/** What is typed, and a text that one of the first three hits must have in its label and kind. */
type Wish = [typed: string, hit: string];

/** Every export and public member, as the compiler sees them in the package's declarations. */
function declaredNames(): Wish[] {
  const files = entryPoints.map(({ types }) => types);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const isOwnAndPublic = ({ name, declarations = [] }: ts.Symbol) =>
    /^[a-z]/i.test(name) &&
    declarations.every(
      (node) =>
        !node.getSourceFile().fileName.includes('node_modules') &&
        !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier),
    );
  return files
    .flatMap((file) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!),
    )
    .flatMap((exported): Wish[] => {
      const { name, flags } = exported;
      const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isClass = symbol.flags & ts.SymbolFlags.Class;
      const members = isClass ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
      const names = members.filter(isOwnAndPublic).map((member) => `${name}.${member.name}`);
      // An element's class is listed under its tag.
      const label = isClass && /^(?!Full|Board).+Element$/.test(name) ? '> element' : name;
      return [[name, label], ...names.map((member): Wish => [member, member])];
    });
}

/** Every tag, attribute, event, slot, part and CSS property in the elements' manifest. */
function markupNames(): Wish[] {
  const KINDS = {
    attributes: 'attribute',
    events: 'event',
    slots: 'slot',
    cssParts: 'part',
    cssProperties: 'CSS property',
  };
  type Element = { tagName: string } & Record<string, { name: string }[]>;
  const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')) as {
    modules: { declarations: Element[] }[];
  };
  return modules
    .flatMap(({ declarations }) => declarations)
    .flatMap((element): Wish[] => [
      [`<${element.tagName}>`, `<${element.tagName}> element`],
      ...Object.entries(KINDS).flatMap(([list, kind]) =>
        element[list].map(({ name }): Wish => {
          if (kind === 'part') return [`::part(${name})`, `::part(${name})`];
          return [name, kind === 'slot' ? `slot="${name}"` : `${name} ${kind}`];
        }),
      ),
    ]);
}

async function openSearch(page: Page) {
  await page.locator('#tsd-search-trigger').click();
  await page.waitForSelector('#tsd-search-status:empty');
}

/** The hits for what is typed, each with its address from the site's folder. */
async function search(page: Page, typed: string) {
  await page.$eval('input#tsd-search-input', (field) => field.select());
  await page.keyboard.type(typed);
  const hits = await page.$$eval('#tsd-search-results a', (links) =>
    links.map(({ href, firstChild }) => ({ href, label: firstChild!.textContent! })),
  );
  return hits.map(({ href, label }) => ({ label, url: href.replace(address(''), '') }));
}

/** The wishes that the search box does not meet, each with its first hits. */
const missesOf = (page: Page, wishes: Wish[], most = 3) =>
  page.$eval(
    'input#tsd-search-input',
    (field, wishes, most) =>
      wishes.flatMap(([typed, wanted]) => {
        field.value = typed;
        field.dispatchEvent(new Event('input', { bubbles: true }));
        const hits = [...document.querySelectorAll('#tsd-search-results a')]
          .slice(0, most)
          .map(({ children }) =>
            [...children]
              .slice(0, 2)
              .map((part) => part.textContent)
              .join(' '),
          );
        return hits.some((hit) => `${hit} `.includes(`${wanted} `)) ? [] : [[typed, ...hits]];
      }),
    [...new Map(wishes.map((wish) => [wish.join(), wish])).values()],
    most,
  );

describe('the search', () => {
  it('leads from a typed name to its place', () =>
    visit(address('index.html'), async (page) => {
      await openSearch(page);
      await page.keyboard.type('storage-key');
      await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
      await page.waitForSelector(':target', { visible: true });
      assert.match(await page.$eval(':target', ({ textContent }) => textContent), /storage-key/);
    }));

  for (const [what, wishes] of [
    ['export and member', declaredNames()],
    ['tag, attribute, event, slot, part and CSS property', markupNames()],
  ] as const) {
    it(`finds each ${what} in the first three hits`, () =>
      visit(address('index.html'), async (page) => {
        assert.ok(wishes.length > 200);
        await openSearch(page);
        assert.deepEqual(await missesOf(page, wishes), []);
      }));
  }

  it('finds each section of the manual by its heading', () =>
    visit(address('index.html'), async (page) => {
      const wishes = manual.flatMap((name) => {
        const [title, ...headings] = select(name, '.col-content :is(h1, h2, h3)').map(
          ({ textContent }) => textContent,
        );
        return headings.map((heading): Wish => [heading, `${heading} manual · ${title}`]);
      });
      assert.ok(wishes.length > 50);
      await openSearch(page);
      // Several pages have a heading such as "Attributes", and so does many a name.
      assert.deepEqual(await missesOf(page, wishes, 10), []);
    }));

  // `visit` would fail on the warnings that TypeDoc's icons give there before they are put inline.
  it('works from a file too', async () => {
    const page = await (await launch()).newPage();
    await page.goto(pathToFileURL('docs/site/index.html').href);
    await openSearch(page);
    const [first] = await search(page, 'canDrop');
    assert.equal(first.label, 'Board.canDrop');
  });

  for (const [typed, url] of [
    ['hanoi-board attributes', `${ELEMENT}#attributes`],
    ['hanoi-board events', `${ELEMENT}#events`],
    ['hanoi-board event', `${ELEMENT}#events`],
    ['CSS properties', `${ELEMENT}#css-properties`],
    ['attributes', `${ELEMENT}#attributes`],
    ['atributes', `${ELEMENT}#attributes`],
    ['<dots-board> parts', 'classes/hanoi-board_dots_element.DotsBoardElement.html#parts'],
    ['freecell solve', 'functions/hanoi-board_freecell.solve.html'],
    ['canDr', 'classes/hanoi-board.Board.html#candrop'],
    ['undo', 'classes/hanoi-board.Board.html#undo'],
  ]) {
    it(`puts ${url} first for "${typed}"`, () =>
      visit(address('index.html'), async (page) => {
        await openSearch(page);
        const [first] = await search(page, typed);
        assert.equal(first.url, url);
      }));
  }

  it('puts Hanoi before the other games, where both have what is asked for', () =>
    visit(address('index.html'), async (page) => {
      await openSearch(page);
      for (const typed of ['solve', 'MoveLog', 'parseMove', 'events', 'storage-key', 'the log']) {
        const hits = await search(page, typed);
        const isOther = ({ url }: { url: string }) => /dots|freecell|london/.test(url);
        assert.ok(!isOther(hits[0]), typed);
        for (const [index, hit] of hits.entries()) {
          const twin = hits.slice(index).find((it) => it.label === hit.label && !isOther(it));
          assert.ok(!isOther(hit) || !twin, `${typed}: ${hit.url} is before ${twin?.url}`);
        }
      }
    }));

  it('finds the words in the text and the samples of the manual', () =>
    visit(address('index.html'), async (page) => {
      // A word that one page alone has, such as `MainForm`, must lead to that page.
      const wordsIn = (name: string) =>
        select(name, '.col-content :is(p, td:not(:has(br)), pre span)').flatMap(
          ({ textContent }) => textContent.match(/\b[A-Z][a-z]+[A-Z][a-z]+\b/g) ?? [],
        );
      const words = manual.flatMap((name) => [...new Set(wordsIn(name))].map((it) => [it, name]));
      const rare = words.filter(([word]) => words.filter(([it]) => it === word).length === 1);
      assert.ok(rare.length > 5);
      await openSearch(page);
      for (const [word, name] of rare) {
        const hits = await search(page, word);
        assert.ok(
          hits.some(({ url }) => url.startsWith(name)),
          `${word} in ${name}`,
        );
      }
    }));

  for (const [typed, name] of [
    ['exceeded theme', 'theming'],
    ['printing', 'embedding'],
    ['how to embed', 'embedding'],
    ['dark mode', 'theming'],
    ['colors', 'theming'],
    ['Vue', 'frameworks'],
    ['how do I save my game?', 'storage'],
  ]) {
    it(`answers "${typed}" with the manual's page on ${name}`, () =>
      visit(address('index.html'), async (page) => {
        await openSearch(page);
        const hits = await search(page, typed);
        const sections = hits.filter(({ url }) => url.startsWith('documents/')).slice(0, 2);
        assert.ok(
          sections.some(({ url }) => url.startsWith(`documents/${name}.html#`)),
          JSON.stringify(hits),
        );
      }));
  }

  it('shows whole sentences, with the words marked, also on a phone', () =>
    visit(address('index.html'), async (page) => {
      await page.setViewport({ width: 360, height: 700 });
      await openSearch(page);
      await page.keyboard.type('the saved games');
      const hits = await page.$$eval('#tsd-search-results a', (links) =>
        links.map((link) => ({
          url: link.href,
          snippet: link.querySelector('p')!.textContent,
          isClipped: [link, ...link.children].some(
            (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1,
          ),
        })),
      );
      assert.deepEqual(
        hits.filter(({ isClipped }) => isClipped),
        [],
      );
      // The acceptance table's cells have line breaks, which their text lacks.
      const inManual = hits.filter(
        ({ url, snippet }) => snippet && /\/documents\/(?!acceptance)/.test(url),
      );
      assert.ok(inManual.length >= 5);
      for (const { url, snippet } of inManual) {
        const blocks = select(/documents\/[^#]+/.exec(url)![0], '.col-content :is(p, li, td)').map(
          ({ textContent }) => textContent.replace(/\s+/g, ' ').trim(),
        );
        const isWhole = (part: string) =>
          blocks.some((block) => {
            const [before, after] = block.split(part);
            return (
              after !== undefined && /^$|[.?!] $/.test(before) && (!after || /[.?!]$/.test(part))
            );
          });
        assert.ok(snippet.split(' · ').every(isWhole), snippet);
      }
      const marked = await textsOf(page, '#tsd-search-results mark');
      assert.ok(
        marked.length > 0 && marked.every((word) => /^(sav|game)/i.test(word)),
        `${marked}`,
      );
    }));
});
