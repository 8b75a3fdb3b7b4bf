// Links the API names in the manual to the reference.
import { JSDOM } from 'jsdom';
import { MarkdownEvent, Renderer } from 'typedoc';
import { addMention } from './backlinks.mjs';
import { entriesOf } from './entries.mjs';
import { exportersOf } from './homes.mjs';
import { isManual } from './manual.mjs';
import { gameIn, resolve } from './names.mjs';

const HEADINGS = 'h1, h2, h3';

/** The code spans of a block that stand together: by column in a table, and else by paragraph. */
function groupsIn(block) {
  const groups = new Map();
  for (const span of block.querySelectorAll(':not(pre) > code')) {
    const key = span.closest('td, th')?.cellIndex ?? span.closest('p, li');
    groups.set(key, [...(groups.get(key) ?? []), span]);
  }
  return [...groups.values()];
}

/** Each span of a block's prose and tables, with the entry that it names. */
function namesIn(block, game, entries) {
  return groupsIn(block).flatMap((spans) => {
    const texts = spans.map(({ textContent }) => textContent);
    return resolve(texts, game, entries).map((entry, index) => [spans[index], entry]);
  });
}

/** Each name that a sample imports, with its entry. The highlighter gives a name a span. */
function importsIn(block, entries) {
  const spans = [...block.querySelectorAll('pre span')];
  const imports = block.textContent.matchAll(/import (?:type )?\{(.+?)\} from '(.+?)'/gs);
  return [...imports].flatMap(([, names, from]) =>
    names
      .match(/\w+/g)
      .map((name) => [
        spans.find(({ textContent }) => textContent === name),
        entries.find(
          ({ role, owner }) =>
            role === 'page' && owner.name === name && exportersOf(owner).includes(from),
        ),
      ]),
  );
}

function linkNames(body, page, entries, router) {
  const headings = [];
  for (const block of body.children) {
    if (block.matches(HEADINGS)) {
      headings.splice(block.tagName[1] - 1, Infinity, block);
      continue;
    }
    const game = gameIn(headings.map(({ textContent }) => textContent).reverse());
    const found = [...namesIn(block, game, entries), ...importsIn(block, entries)];
    for (const [span, entry] of found.filter(([span, entry]) => span && entry)) {
      addMention(entry, page.model, headings.at(-1));
      if (span.closest('a')) continue;
      const link = body.ownerDocument.createElement('a');
      link.className = 'api';
      link.href = router.baseRelativeUrl(page.model, entry.url);
      span.replaceWith(link);
      link.append(span);
    }
  }
}

export function load({ renderer }) {
  const { body } = new JSDOM().window.document;
  let entries;
  renderer.on(
    Renderer.EVENT_BEGIN,
    ({ project }) => (entries = entriesOf(project, renderer.router)),
  );
  renderer.on(MarkdownEvent.PARSE, (event) => {
    if (!isManual(event.page)) return;
    body.innerHTML = event.parsedText;
    linkNames(body, event.page, entries, renderer.router);
    event.parsedText = body.innerHTML;
  });
}
