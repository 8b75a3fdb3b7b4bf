// Fills TypeDoc's search box from MiniSearch. TypeDoc's own search knows nothing of sections, cuts
// `storage-key` in two and cannot read `::part(peg)`.
/* global ENTRIES */
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';

const MOST_HITS = 20;
const WORD = /(C#|[\p{L}\p{N}]+)/giu;
const FILLER = /^(an?|the|to|of|in|on|for|with|and|or|how|what|do|does|can|is|i|it|my|your)$/i;

const stem = (word) => stemmer(word.replace(/(?<=\w{3})our/, 'or'));
const plain = (name) => name.toLowerCase().replace(/[<>]|\(\)/g, '');
const part = (name) => document.getElementById(`tsd-search-${name}`);

const index = new MiniSearch({
  fields: ['label', 'name', 'kind', 'place', 'text', 'code'],
  tokenize: (text) => text.match(WORD) ?? [],
  // A word is found as it is typed, by its stem, and by its parts: `canDrop` by "drop".
  processTerm: (word) => [
    ...new Set([word.toLowerCase(), stem(word), ...word.split(/(?<=[a-z])(?=[A-Z])/).map(stem)]),
  ],
  searchOptions: {
    processTerm: (word) => !FILLER.test(word) && stem(word),
    prefix: (_, at, words) => at === words.length - 1,
    boost: { name: 4 },
    boostDocument: (id) => ENTRIES[id].weight,
  },
});

/** Entries of that very name, and then those with all the words, or failing that with some. */
function find(typed) {
  if (!index.documentCount) index.addAll(ENTRIES.map((entry, id) => ({ ...entry, id })));
  const named = ENTRIES.filter(({ name, label, place, game = '' }) =>
    [name, label, `${place} ${name}`, `${game} ${name}`].map(plain).includes(plain(typed)),
  );
  // A capital is typed on purpose: `Stacks` is the type, and not the property.
  const exact = /[A-Z]/.test(typed) ? named.filter(({ name }) => name === typed) : [];
  const withAll = index.search(typed, { combineWith: 'AND' });
  const found = withAll.length ? withAll : index.search(typed, { fuzzy: 0.2 });
  const hits = new Set([...exact, ...named, ...found.map(({ id }) => ENTRIES[id])]);
  return [...hits].slice(0, MOST_HITS);
}

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The first sentence that has most of the words, with those marked. */
function renderSnippet({ text = '' }, stems) {
  const countIn = (sentence) => stems.filter((it) => sentence.split(WORD).map(stem).includes(it));
  const [best] = text
    .split(/\n|(?<=[.?!]) (?![^(]*\))/)
    .sort((one, other) => countIn(other).length - countIn(one).length);
  const mark = (word) => (stems.includes(stem(word)) ? create('mark', {}, word) : word);
  return create('p', {}, ...best.split(WORD).map(mark));
}

/** TypeDoc's own keys move through these, and follow the link. */
function renderHit(hit, at, stems) {
  const link = create(
    'a',
    { href: document.documentElement.dataset.base + hit.url, tabIndex: -1 },
    create('b', {}, hit.label),
    create('small', {}, hit.place === hit.label ? hit.kind : `${hit.kind} · ${hit.place}`),
    renderSnippet(hit, stems),
  );
  // A hit on the page that is open loads no other, so the box would stay in front of it.
  const onclick = () => link.closest('dialog').dispatchEvent(new Event('cancel'));
  return create('li', { id: `hit-${at}`, role: 'option', ariaSelected: `${!at}`, onclick }, link);
}

function update() {
  const field = part('input');
  if (document.activeElement !== field) return;
  const typed = field.value.trim();
  const hits = find(typed);
  const stems = (typed.match(WORD) ?? []).filter((word) => !FILLER.test(word)).map(stem);
  part('results').replaceChildren(...hits.map((hit, at) => renderHit(hit, at, stems)));
  field.setAttribute('aria-activedescendant', hits.length ? 'hit-0' : '');
  part('status').textContent = typed && !hits.length ? `Nothing is found for “${typed}”.` : '';
}

// This script may run before the box is there, or after the reader has begun to type.
document.addEventListener('input', update);
document.addEventListener('focusin', update);
if (part('input')) update();
