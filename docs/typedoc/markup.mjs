// The part of an element's page that comes from the manifest, under a board to try.
import { JSX, UnionType } from 'typedoc';
import { elementOf, sectionsOf } from './elements.mjs';

const h = JSX.createElement;

/** Without `null` and `undefined`, which only unset a property, and the `& {}` that is for editors. */
function typeOf({ type, getSignature }) {
  const types = type?.types ?? [type ?? getSignature.type];
  const values = types.filter((it) => !['null', 'undefined'].includes(`${it}`));
  return new UnionType(values.map((it) => (it.type === 'intersection' ? it.types[0] : it)));
}

function renderProperty(context, property) {
  const link = h('a', { href: context.urlTo(property) }, property.name);
  return h('p', { class: 'aside' }, 'Property ', link, ': ', context.type(typeOf(property)));
}

function renderItem(context, { anchor, name, label, description, fieldName, default: value }) {
  context.page.pageHeadings.push({ link: `#${anchor}`, text: name });
  const html = context.markdown(value ? `${description} Default: \`${value}\`.` : description);
  const property = fieldName && renderProperty(context, context.model.getChildByName([fieldName]));
  const details = h('dd', null, h(JSX.Raw, { html }), property);
  return h('div', { id: anchor }, h('dt', null, label), details);
}

function renderSection(context, { title, anchor, items }) {
  context.page.startNewSection(title);
  const rows = items.map((item) => renderItem(context, item));
  return [h('h2', { id: anchor }, title), h('dl', { class: 'markup' }, rows)];
}

/** The board is the element's own sample. It has no storage key, so that it always starts the same. */
export function renderMarkup(context, model) {
  const element = elementOf(model);
  const sample = model.comment.getTag('@example')?.content[0].text;
  const html = sample?.replace(/```(html)?| storage-key=".*?"/g, '');
  const board = html ? h(JSX.Raw, { html }) : h(element.tagName, null);
  const sections = sectionsOf(element).map((section) => renderSection(context, section));
  return h('section', { class: 'tsd-typography' }, board, sections);
}
