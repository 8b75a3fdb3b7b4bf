// Bundles search.js with what it looks through, in place of TypeDoc's own index.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { JSDOM } from 'jsdom';
import { IndexEvent, MarkdownEvent, Renderer } from 'typedoc';
import { games } from '../../.build/entry-points.mjs';
import { entriesOf, gameOfPage } from './entries.mjs';
import { isAboutProject, isManual } from './manual.mjs';

const WEIGHTS = { page: 4, list: 4, markup: 2, section: 2, member: 1 };

/** How much a match counts. The least of the main game counts more than the most of another. */
function weightOf({ role, game = games[0], from, isLite, isAside }) {
  // A member of a shared type is listed again by each class that has it.
  const isMinor = game !== games[0] || isAside || (role === 'member' && !from);
  return WEIGHTS[role] * (isLite ? 0.5 : 1) * (isMinor ? 0.1 : 1);
}

/** Each section of a page of the manual, with a line of `text` for each paragraph or row. */
function sectionsIn(html, page) {
  const shared = { role: 'section', kind: 'manual', place: page.model.name, text: '', code: '' };
  const about = { game: gameOfPage(page), isAside: isAboutProject(page) };
  const sections = [];
  const body = JSDOM.fragment(html.replaceAll('<br>', ' '));
  for (const block of body.querySelectorAll('h1, h2, h3, p, li:not(:has(p)), tr, pre > code')) {
    const parts = [...(block.cells ?? [block])].map(({ textContent }) => textContent);
    const line = parts.filter(Boolean).join(' · ').replace(/\s+/g, ' ');
    if (block.matches('h1, h2, h3')) {
      sections.push({
        ...shared,
        ...about,
        name: line,
        label: line,
        url: `${page.url}#${block.id}`,
      });
    } else sections.at(-1)[block.matches('code') ? 'code' : 'text'] += `${line}\n`;
  }
  return sections;
}

export function load({ renderer }) {
  const sections = [];
  renderer.on(IndexEvent.PREPARE_INDEX, (index) => (index.searchResults = []));
  renderer.on(MarkdownEvent.PARSE, ({ page, parsedText }) => {
    if (isManual(page)) sections.push(...sectionsIn(parsedText, page));
  });
  renderer.on(Renderer.EVENT_END, ({ project, outputDirectory }) => {
    const entries = [...entriesOf(project, renderer.router), ...sections]
      .map((entry) => ({ ...entry, weight: weightOf(entry) }))
      .sort((one, other) => other.weight - one.weight);
    buildSync({
      entryPoints: ['docs/typedoc/search.js'],
      outfile: join(outputDirectory, 'assets/search.js'),
      bundle: true,
      minify: true,
      define: { ENTRIES: JSON.stringify(entries) },
    });
  });
}
