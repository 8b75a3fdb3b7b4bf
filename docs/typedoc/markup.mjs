// An element's attributes, events, slots, parts and CSS properties, as tables.
import { JSX, UnionType } from 'typedoc';

const h = JSX.createElement;
const code = (...content) => h('code', null, ...content);
const UNSET = 'unset';
const NOTE =
  'A boolean property starts as `false`. Any other is `undefined` until it is set, and its default applies.';

/** The source ends a property's comment with its default, as in "Default: `4`." */
function splitDefault(description) {
  const [, meaning = description, value] = /^(.+)\sDefault: (.+)\.$/s.exec(description) ?? [];
  return { meaning, value };
}

/** Without `null` and `undefined`, which only unset a property, and the `& {}` that is for editors. */
function typeOf({ type, getSignature }) {
  const types = type?.types ?? [type ?? getSignature.type];
  const values = types.filter((it) => !['null', 'undefined'].includes(`${it}`));
  return new UnionType(values.map((it) => (it.type === 'intersection' ? it.types[0] : it)));
}

function attributeCells(context, { description, fieldName }) {
  const property = context.model.getChildByName([fieldName]);
  const type = typeOf(property);
  const { value = `${type}` === 'boolean' ? '`false`' : UNSET } = splitDefault(description);
  return {
    Type: h('span', { class: 'type' }, context.type(type)),
    Default: h(JSX.Raw, { html: context.markdown(value) }),
    Property: h('a', { href: context.urlTo(property) }, code(fieldName)),
  };
}

function cssCells(_, { default: value }) {
  const withSwatch = (text) =>
    text.startsWith('#') ? h('span', { class: 'swatch', style: `--swatch: ${text}` }, text) : text;
  return { Default: value ? code(value.split(/(#\w+)/).map(withSwatch)) : UNSET };
}

/** The columns that a kind has beside its name and description. */
const CELLS = { attribute: attributeCells, 'CSS property': cssCells };

function renderRow(context, { anchor, label, description }, cells) {
  const html = context.markdown(splitDefault(description).meaning);
  return h(
    'tr',
    { id: anchor },
    h('td', null, code(label), h(JSX.Raw, { html })),
    Object.entries(cells).map(([column, cell]) => h('td', { 'data-column': column }, cell)),
  );
}

/** One list of the manifest, with each row in the page's contents. */
function renderSection(context, { title, kind, items }) {
  const { page } = context;
  page.startNewSection(title);
  page.pageHeadings.push(...items.map(({ anchor, name }) => ({ link: `#${anchor}`, text: name })));
  const cells = items.map((item) => CELLS[kind]?.(context, item) ?? {});
  const columns = [kind[0].toUpperCase() + kind.slice(1), ...Object.keys(cells[0])];
  const head = h(
    'tr',
    null,
    columns.map((column) => h('th', null, column)),
  );
  const rows = items.map((item, index) => renderRow(context, item, cells[index]));
  return h(
    'section',
    { class: 'tsd-typography markup' },
    h('h2', { id: context.slugger.slug(title) }, title),
    kind === 'attribute' && h(JSX.Raw, { html: context.markdown(NOTE) }),
    h('table', null, columns.length > 1 && h('thead', null, head), h('tbody', null, rows)),
  );
}

/** The element itself, to try, and its tables. */
export function renderMarkup(context, { tag, sections }) {
  return [
    h('div', { class: 'tsd-typography' }, h(tag, null)),
    sections.map((section) => renderSection(context, section)),
  ];
}
