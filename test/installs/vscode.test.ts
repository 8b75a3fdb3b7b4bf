// The files that the manual names, in the language services that VS Code runs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { Project, tarball } from '../package/project.js';

const others = ['vscode-html-languageservice@5.6.2', 'vscode-css-languageservice@6.3.10'];
const project = new Project(tarball, { others });
const settings = JSON.parse(
  /```json\n(.*?)```/s.exec(readFileSync('docs/frameworks.md', 'utf8'))![1],
);

/** What the editor offers at the end of a line of text. */
function offersAfter(language: 'html' | 'css', text: string): string[] {
  const [create, provide, parse] = {
    html: ['getLanguageService', "newHTMLDataProvider('own', data)", 'parseHTMLDocument'],
    css: ['getCSSLanguageService', 'newCSSDataProvider(data)', 'parseStylesheet'],
  }[language];
  const code = `
    const vscode = require('vscode-${language}-languageservice');
    const data = require('./${settings[`${language}.customData`][0]}');
    const customDataProviders = [vscode.${provide}];
    const service = vscode.${create}({ customDataProviders, useDefaultDataProvider: false });
    const page = vscode.TextDocument.create('page', '${language}', 0, ${JSON.stringify(text)});
    const { items } = service.doComplete(page, page.positionAt(${text.length}), service.${parse}(page));
    console.log(JSON.stringify(items.map(({ label }) => label)));`;
  return JSON.parse(project.run('complete.cjs', code));
}

it('offers the tags and their attributes', () => {
  assert.ok(offersAfter('html', '<').includes('freecell-board'));
  assert.ok(offersAfter('html', '<hanoi-board ').includes('storage-key'));
});

it("offers an attribute's words as values, and no names of types", () => {
  assert.deepEqual(offersAfter('html', '<hanoi-board replay="'), ['recorded']);
  assert.deepEqual(offersAfter('html', '<hanoi-board log="'), []);
});

it('offers each CSS property and part once', () => {
  const count = (text: string, label: string) =>
    offersAfter('css', text).filter((offer) => offer === label).length;
  assert.equal(count('hanoi-board { ', '--board-accent'), 1);
  assert.equal(count('hanoi-board::', '::part(status)'), 1);
});
