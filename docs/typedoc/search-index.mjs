// Writes what search.js looks through, in place of TypeDoc's own index.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { Comment, IndexEvent, MarkdownEvent, Renderer } from 'typedoc';
import { titleOf } from './elements.mjs';
import { entriesOf } from './entries.mjs';
import { exportersOf } from './homes.mjs';
import { isManual } from './manual.mjs';

/** Among equally good matches, the lower comes first. */
const RANK = { page: 0, markup: 1, member: 2, manual: 3 };
const LONGEST_ROW = 200;

/** A sentence ends at a stop before a space, unless a bracket is open. */
function sentencesIn(text) {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.split(/(?<=[.?!]) (?![^(]*\))/).filter(Boolean);
}

function summaryOf({ description, reflection }) {
  if (description) return description;
  const { comment } = reflection.signatures?.[0] ?? reflection.getSignature ?? reflection;
  return (comment ?? reflection.comment ?? new Comment()).summary.map(({ text }) => text).join('');
}

function referenceEntry(entry) {
  const { label, names, kind, url, role, owner } = entry;
  const isModule = kind === 'module';
  return {
    label,
    names,
    kind,
    url,
    place: isModule ? undefined : role === 'markup' ? titleOf(owner) : owner.parent.name,
    within: [...exportersOf(owner), owner.name, titleOf(owner)].join(' '),
    sentences: sentencesIn(summaryOf(entry).replaceAll('`', '')).slice(0, 1),
    rank: RANK[role],
  };
}

/** A short row of a table reads as one sentence. */
function sentencesInRow({ cells }) {
  const texts = [...cells].map(({ textContent }) => textContent).filter(Boolean);
  const row = texts.join(' · ');
  return row.length <= LONGEST_ROW ? [row] : texts.flatMap(sentencesIn);
}

/** Each section of a page of the manual. Its samples are searched, but give no snippet. */
function sectionEntries(html, { url, model }) {
  const sections = [];
  const parts = JSDOM.fragment(html.replaceAll('<br>', ' ')).querySelectorAll(
    'h1, h2, h3, p, li:not(:has(p)), tbody tr, pre',
  );
  for (const part of parts) {
    const { textContent: text, id } = part;
    const section = sections.at(-1);
    if (part.matches('h1, h2, h3')) {
      const own = { label: text, names: [text], kind: 'manual', url: `${url}#${id}` };
      sections.push({ ...own, place: model.name, within: '', sentences: [], rank: RANK.manual });
    } else if (part.matches('pre')) section.within += ` ${part.firstChild.textContent}`;
    else section.sentences.push(...(part.cells ? sentencesInRow(part) : sentencesIn(text)));
  }
  return sections;
}

export function load({ renderer }) {
  const sections = [];
  renderer.on(IndexEvent.PREPARE_INDEX, (index) => (index.searchResults = []));
  renderer.on(MarkdownEvent.PARSE, ({ page, parsedText }) => {
    if (isManual(page)) sections.push(...sectionEntries(parsedText, page));
  });
  renderer.on(Renderer.EVENT_END, ({ project, outputDirectory }) => {
    const entries = [...entriesOf(project, renderer.router).map(referenceEntry), ...sections];
    const script = `window.searchEntries = ${JSON.stringify(entries)};`;
    writeFileSync(join(outputDirectory, 'assets/search.js'), script);
  });
}
