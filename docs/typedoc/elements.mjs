// What the custom elements manifest says of each element, and live boards wherever a page has one.
import { copyFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { MarkdownEvent, PageEvent, Renderer } from 'typedoc';
import { elements } from '../../.build/entry-points.mjs';

const SCREENSHOT = /<img [^>]*screenshot\.png[^>]*>/;

/** The lists of the manifest. `spell` gives a name as a page's code has it. */
const LISTS = {
  attributes: { title: 'Attributes', kind: 'attribute' },
  events: { title: 'Events', kind: 'event' },
  slots: { title: 'Slots', kind: 'slot', spell: (name) => `slot="${name}"` },
  cssParts: { title: 'Parts', kind: 'part', spell: (name) => `::part(${name})` },
  cssProperties: { title: 'CSS properties', kind: 'CSS property' },
};

function toSections(element) {
  return Object.entries(LISTS).map(([list, { title, kind, spell = String }]) => ({
    title,
    kind,
    items: element[list]
      .map((item) => ({
        ...item,
        label: spell(item.name),
        anchor: item.name.startsWith('--') ? item.name : `${kind}-${item.name}`,
      }))
      .sort((one, other) => one.name.localeCompare(other.name, 'en')),
  }));
}

const described = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'))
  .modules.flatMap(({ declarations }) => declarations)
  .map((element) => ({ name: element.name, tag: element.tagName, sections: toSections(element) }));

/** The tag and the markup of a class, if it is an element's. */
export const elementOf = (reflection) => described.find(({ name }) => name === reflection.name);

/** What a reader calls a declaration: an element by its tag, and anything else by its name. */
export function titleOf(reflection) {
  const element = elementOf(reflection);
  return element ? `<${element.tag}>` : reflection.name;
}

export function load({ renderer, logger }) {
  // The README must make do with a picture, since npm and GitHub run no scripts.
  renderer.on(MarkdownEvent.PARSE, (event) => {
    event.parsedText = event.parsedText.replace(SCREENSHOT, '<hanoi-board></hanoi-board>');
  });
  renderer.on(Renderer.EVENT_BEGIN, () => {
    for (const { tag, sections } of described) {
      for (const { name, description } of sections.flatMap(({ items }) => items)) {
        if (!description) logger.warn(`<${tag}>'s ${name} has no description.`);
      }
    }
  });
  for (const { tag, script } of elements) {
    const asset = `assets/${basename(script)}`;
    renderer.on(PageEvent.END, (page) => {
      if (!new RegExp(`<${tag}[\\s>]`).test(page.contents)) return;
      const src = renderer.router.baseRelativeUrl(page.model, asset);
      page.contents = page.contents.replace('</head>', `<script defer src="${src}"></script>$&`);
    });
    renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => {
      copyFileSync(script, join(outputDirectory, asset));
    });
  }
}
