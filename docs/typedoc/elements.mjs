// What the custom elements manifest says of each element, and live boards wherever a page has one.
import { copyFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PageEvent, Renderer } from 'typedoc';
import { elements } from '../../.build/entry-points.mjs';

const SCREENSHOT = /<img [^>]*screenshot\.png[^>]*>/;

/** The lists of the manifest. `spell` gives a name as a page's code has it. */
const LISTS = [
  { list: 'attributes', title: 'Attributes', kind: 'attribute' },
  { list: 'events', title: 'Events', kind: 'event' },
  { list: 'slots', title: 'Slots', kind: 'slot', spell: (name) => `slot="${name}"` },
  { list: 'cssParts', title: 'Parts', kind: 'part', spell: (name) => `::part(${name})` },
  { list: 'cssProperties', title: 'CSS properties', kind: 'CSS property' },
];

const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));

/** What the manifest has on a class, if it is an element's. */
export const elementOf = (reflection) =>
  modules.flatMap(({ declarations }) => declarations).find(({ name }) => name === reflection.name);

/** What a reader calls a declaration: an element by its tag, and anything else by its name. */
export const titleOf = (model) => (elementOf(model) ? `<${elementOf(model).tagName}>` : model.name);

/** The lists of an element, as the sections of its page. */
export function sectionsOf(element) {
  return LISTS.map(({ list, title, kind, spell = String }) => {
    const items = element[list].map((item) => {
      if (!item.description) throw new Error(`${item.name} of ${element.name} has no description.`);
      const anchor = item.name.startsWith('--') ? item.name : `${kind}-${item.name}`;
      return { ...item, label: spell(item.name), anchor };
    });
    items.sort((one, other) => one.name.localeCompare(other.name, 'en'));
    return { title, kind, items, anchor: title.toLowerCase().replace(' ', '-') };
  });
}

export function load({ renderer }) {
  renderer.on(PageEvent.END, (page) => {
    // The README must make do with a picture, since npm and GitHub run no scripts.
    page.contents = page.contents.replace(SCREENSHOT, '<hanoi-board></hanoi-board>');
    for (const { tag, script } of elements) {
      if (!page.contents.includes(`</${tag}>`)) continue;
      const src = renderer.router.baseRelativeUrl(page.model, `assets/${basename(script)}`);
      page.contents = page.contents.replace('</head>', `<script defer src="${src}"></script>$&`);
    }
  });
  renderer.on(Renderer.EVENT_END, ({ outputDirectory: site }) => {
    for (const { script } of elements) copyFileSync(script, join(site, 'assets', basename(script)));
  });
}
