// Links the names in the manual to the reference, by the rule in contributing.md.
import { JSDOM } from 'jsdom';
import { MarkdownEvent, Renderer } from 'typedoc';
import { addMention } from './backlinks.mjs';
import { entriesOf, gameOfPage } from './entries.mjs';
import { isManual } from './manual.mjs';

/** Whether code such as `Board`, `Board.move`, `new Board(3)`, `undo()` or `disks="3"` fits an entry. */
function fits({ role, name, label, kind, isLite }, code) {
  // A lite element repeats the names of the full one.
  if (role === 'list' || (isLite && role !== 'page')) return false;
  if (code === name || code === label) return true;
  if (code.startsWith(`${name}=`)) return kind === 'attribute';
  const isCall = [name, label, `new ${name}`].some((it) => code.startsWith(`${it}(`));
  return isCall && ['class', 'function', 'method'].includes(kind);
}

/** The one entry that code can mean in a game. No link is better than a wrong one. */
function resolve(code, game, entries) {
  const named = entries.filter((entry) => fits(entry, code));
  const own = named.filter((entry) => entry.game === game);
  const [entry, ...others] = own.length ? own : named;
  // A plain word such as `moves` is often no name at all.
  const isDoubtful = others.length || (/^[a-z]+$/.test(code) && entry?.kind !== 'function');
  return isDoubtful ? undefined : entry;
}

/** The export that a word of a sample names, if the sample imports it. */
function resolveImport(word, sample, entries) {
  const imports = [...sample.matchAll(/\{([^{}]+)\} from '(.+?)'/g)];
  const from = imports.find(([, names]) => names.split(/[\s,]+/).includes(word))?.[2];
  return entries.find(
    ({ role, name, place }) => role === 'page' && name === word && place === from,
  );
}

export function load({ renderer }) {
  const { body } = new JSDOM().window.document;
  let entries;
  renderer.on(Renderer.EVENT_BEGIN, ({ project, pages }) => {
    entries = entriesOf(project, renderer.router);
    // The reference links back to the manual, so the manual is rendered first.
    pages.sort((one, other) => (one.kind === 'reflection') - (other.kind === 'reflection'));
  });
  renderer.on(MarkdownEvent.PARSE, (event) => {
    const { page } = event;
    if (!isManual(page)) return;
    body.innerHTML = event.parsedText;
    for (const span of body.querySelectorAll('pre span, code:not(:is(pre, a) code)')) {
      const sample = span.closest('pre')?.textContent;
      const entry = sample
        ? resolveImport(span.textContent, sample, entries)
        : resolve(span.textContent, gameOfPage(page), entries);
      if (!entry) continue;
      addMention(entry, page);
      const href = renderer.router.baseRelativeUrl(page.model, entry.url);
      span.outerHTML = `<a class="api" href="${href}">${span.outerHTML}</a>`;
    }
    event.parsedText = body.innerHTML;
  });
}
