// Leads from a page of the reference back to the pages of the manual that link to it most.
import { JSX } from 'typedoc';
import { isAboutProject } from './manual.mjs';

const h = JSX.createElement;
const MOST_PAGES = 3;
const mentions = [];

/** Notes that a page of the manual links to an entry of the reference. */
export function addMention(entry, page) {
  if (page.model.isDocument() && !isAboutProject(page)) mentions.push({ entry, page: page.model });
}

/** What the manual never names leads to the main page on its entry point. */
export function renderBacklinks(context, model) {
  const own = mentions.filter(({ entry }) =>
    entry.url.startsWith(context.router.getFullUrl(model)),
  );
  const near = mentions.filter(({ entry }) => [model.name, model.parent.name].includes(entry.from));
  const found = own.length ? own : near;
  const countOf = (page) => found.filter((mention) => mention.page === page).length;
  const links = [...new Set(found.map(({ page }) => page))]
    .sort((one, other) => countOf(other) - countOf(one))
    .slice(0, own.length ? MOST_PAGES : 1)
    .map((page) => h('a', { href: context.urlTo(page) }, page.name))
    .map((link, index) => [index ? ' · ' : 'In the manual: ', link]);
  return links.length > 0 && h('p', { class: 'aside manual' }, links);
}
