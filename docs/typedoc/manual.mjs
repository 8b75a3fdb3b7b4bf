// The pages of the manual, in the groups and the order of the README's table.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Converter, Renderer } from 'typedoc';

const [, table] = readFileSync('README.md', 'utf8').split('\n## Manual\n');

/** Each row of the table, with the files that it links to. */
export const topics = [...table.matchAll(/^\| (.+?) +\|(.+)/gm)]
  .map(([, title, links]) => ({ title, files: links.match(/(?<=\()[\w/-]+\.md/g) }))
  .filter(({ files }) => files);

/** The address of a file's page, which stays the same when its title changes. */
export const urlOf = (file) => `documents/${basename(file, '.md')}.html`;

/** Whether a page is the README or a page of the manual. */
export const isManual = ({ pageKind }) => pageKind !== 'reflection';

/** Whether a page is in the last topic, which tells of the project and not of how to use it. */
export const isAboutProject = ({ url }) => topics.at(-1).files.map(urlOf).includes(url);

export function load({ converter, renderer }) {
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => (page.name = basename(page.name)));
  // By now each page has its address, so its title can replace its file's name.
  renderer.on(Renderer.EVENT_BEGIN, ({ project }) => {
    for (const page of project.documents) {
      const markdown = page.content.map(({ text }) => text).join('');
      page.name = /^# (.+)/.exec(markdown)[1].replaceAll('`', '');
    }
  });
}
