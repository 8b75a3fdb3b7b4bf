// The pages of the manual, in the groups and the order of the README's table.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Converter, KindRouter, Renderer } from 'typedoc';

const [, table] = readFileSync('README.md', 'utf8').split('\n## Manual\n');

/** Each row of the table, with the files that it links to. */
export const topics = [...table.matchAll(/^\| (.+?) +\|(.+)/gm)]
  .map(([, title, links]) => ({ title, files: links.match(/(?<=\()[\w/-]+\.md/g) }))
  .filter(({ files }) => files);

/** The file that each page was read from, which the title replaces as its name. */
const files = new WeakMap();

/** The pages of a topic. */
export const pagesOf = (topic, { documents }) =>
  documents.filter((page) => topic.files.includes(files.get(page)));

/** Whether a page tells how to use the package. The README and the last topic tell of the project. */
export const isGuide = (page) =>
  topics.slice(0, -1).some((topic) => topic.files.includes(files.get(page)));

/** Whether a page that is being rendered is the README or a page of the manual. */
export const isManual = ({ pageKind }) => pageKind !== 'reflection';

/** Keeps a page at the address of its file, so that links outlive a change of its title. */
class ManualRouter extends KindRouter {
  getIdealBaseName(page) {
    if (!files.has(page)) return super.getIdealBaseName(page);
    return `documents/${basename(files.get(page), '.md')}`;
  }
}

export function load({ converter, renderer }) {
  renderer.defineRouter('manual', ManualRouter);
  // The reference links to the sections that name its entries, so those are rendered first.
  renderer.on(Renderer.EVENT_BEGIN, ({ pages }) => {
    pages.sort((one, other) => (one.kind === 'reflection') - (other.kind === 'reflection'));
  });
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    const name = `${basename(page.name)}.md`;
    files.set(
      page,
      topics.flatMap(({ files }) => files).find((file) => basename(file) === name),
    );
    const markdown = page.content.map(({ text }) => text).join('');
    page.name = /^# (.+)/.exec(markdown)?.[1].replaceAll('`', '') ?? page.name;
  });
}
