// Fills TypeDoc's search box. Its own search cuts `storage-key` in two and cannot read `::part(peg)`.
{
  const MOST_HITS = 20;
  const [field, list, status, data] = ['input', 'results', 'status', 'script'].map((part) =>
    document.getElementById(`tsd-search-${part}`),
  );

  /** The words of a text, without case or the punctuation of code: `::part(peg)` is `part peg`. */
  const plain = (text) =>
    text
      .toLowerCase()
      .replace(/[<>]/g, '')
      .replace(/[^\p{L}\p{N}_./-]+/gu, ' ')
      .trim();

  /** Words that a question has and that say nothing of its subject. */
  const FILLER = /^(an?|the|to|of|in|on|for|with|and|or|how|do|does|can|is|i|it|my|your)$/;

  /** Roughly what a word's forms share: `save` and `saving`, `embed` and `embedding`, `color` and `colour`. */
  const stem = (word) =>
    word
      .replace(/([a-z])\1/g, '$1')
      .replace(/(?<=\w{3})our/, 'or')
      .replace(/(?<=\w{3})(ing|ed|e|s)+$/, '');

  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stemsOf = (text) => new Set(wordsOf(text).map(stem));

  /** What was typed, as a name, as words, and as the stems that prose is searched for. */
  function parse(typed) {
    const name = plain(typed).replace(/^\./, '');
    const words = name.split(' ');
    const telling = wordsOf(typed).filter((word) => !FILLER.test(word));
    const isProse = words.length > 1 && words.some((word) => FILLER.test(word));
    return { name, words, isProse, stems: telling.map(stem) };
  }

  const countIn = (found, { stems }) => stems.filter((it) => found.has(it)).length;
  const hasAll = (found, query) =>
    query.stems.length > 0 && query.stems.every((it) => found.has(it));

  let entries;

  function prepare(entry) {
    const { label, kind, place = '', within, sentences } = entry;
    const names = entry.names.map(plain);
    const prose = kind === 'manual' ? sentences.join(' ') : '';
    return {
      ...entry,
      names,
      text: ` ${names.join(' ')} ${plain(`${kind} ${place} ${within} ${prose}`)} `,
      heading: stemsOf(kind === 'manual' ? label : ''),
      lines: sentences.map(stemsOf),
      section: stemsOf(prose && `${place} ${label} ${prose}`),
    };
  }

  /** How far an entry is from what was asked for, from 0, or -1 for no match. */
  function distance({ names, text, kind, heading, lines, section }, query) {
    const { name: typed, words, isProse } = query;
    const isNamed = (test) => names.some(test);
    const hasWords = !isProse && words.every((word) => text.includes(word));
    const hasLine = lines.some((line) => hasAll(line, query));
    // A member's name with its class's before it must not answer for a part of the class's name.
    const [name] = names;
    return [
      names.includes(typed),
      hasAll(heading, query),
      // A name and where it is, such as `freecell solve`. A hyphen parts no words here.
      isNamed((it) => words.includes(it)) &&
        words.every((word) => new RegExp(`[ /]${word.replaceAll('.', '\\.')} `).test(text)),
      typed.includes('.') ? isNamed((it) => it.startsWith(typed)) : name.startsWith(typed),
      hasAll(section, query) && countIn(heading, query) > 0,
      hasWords && words.some((word) => name.includes(word)),
      kind === 'manual' && hasLine,
      hasAll(section, query),
      hasWords || hasLine,
      // The manual may have another word for a part of it, as for `dark mode`.
      countIn(heading, query) > 0,
    ].indexOf(true);
  }

  function find(query) {
    const order = (one, other) =>
      one.distance - other.distance || one.isRepeat - other.isRepeat || one.rank - other.rank;
    const hits = entries
      .map((entry) => ({ ...entry, distance: distance(entry, query), isRepeat: false }))
      .filter((hit) => hit.distance >= 0)
      .sort(order);
    // Six elements have an attribute `goal` or the like. They must not bury the part of that name.
    const seen = new Set();
    for (const hit of hits) {
      const key = `${hit.kind} ${hit.names[0]}`;
      hit.isRepeat = hit.rank > 0 && seen.has(key);
      seen.add(key);
    }
    return hits.sort(order).slice(0, MOST_HITS);
  }

  function create(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /** The whole sentence that has most of the words, with those marked. */
  function renderSnippet({ sentences, lines }, query) {
    const counts = lines.map((line) => countIn(line, query));
    const sentence = sentences[counts.indexOf(Math.max(...counts))] ?? '';
    const mark = (part) =>
      query.stems.includes(stem(part.toLowerCase())) ? create('mark', {}, part) : part;
    return create('p', {}, ...sentence.split(/([\p{L}\p{N}]+)/u).map(mark));
  }

  /** TypeDoc's own keys move through these, and follow the link. */
  function renderHit(hit, index, query) {
    const { label, kind, place, url } = hit;
    const link = create(
      'a',
      { href: document.documentElement.dataset.base + url, tabIndex: -1 },
      create('b', {}, label),
      create('small', {}, place && place !== label ? `${kind} · ${place}` : kind),
      renderSnippet(hit, query),
    );
    return create('li', { id: `hit-${index}`, role: 'option', ariaSelected: `${!index}` }, link);
  }

  function update() {
    entries ??= window.searchEntries?.map(prepare);
    if (!entries) return;
    const query = parse(field.value);
    const hits = query.name ? find(query) : [];
    list.replaceChildren(...hits.map((hit, index) => renderHit(hit, index, query)));
    field.setAttribute('aria-activedescendant', hits.length ? 'hit-0' : '');
    status.textContent =
      field.value.trim() && !hits.length ? `Nothing is found for “${field.value}”.` : '';
  }

  field.addEventListener('input', update);
  field.addEventListener('focus', update);
  data.addEventListener('load', () => document.activeElement === field && update());
  // A hit on the page that is open loads no other, so the box would stay in front of it.
  list.addEventListener('click', () => list.closest('dialog').dispatchEvent(new Event('cancel')));
  // TypeDoc hides the page until its own sidebar has loaded, and this site has none to wait for.
  window.app.showPage();
}
