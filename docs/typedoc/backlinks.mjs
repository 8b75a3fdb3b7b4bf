// Leads from an entry of the reference back to the manual, to where that names it most.
import { JSX } from 'typedoc';
import { isGuide } from './manual.mjs';
import { usersOf } from './users.mjs';

const h = JSX.createElement;
const MOST_PAGES = 3;
const mentions = [];

/** Notes that a page names an entry under a heading. */
export function addMention({ owner, reflection }, page, heading) {
  if (isGuide(page)) mentions.push({ owner, reflection, page, heading });
}

/** The mentions in lists, one for each page or heading, the longest first. */
function groupBy(field, found) {
  return [...new Set(found.map((mention) => mention[field]))]
    .map((value) => found.filter((mention) => mention[field] === value))
    .sort((one, other) => other.length - one.length);
}

/** Links to the section that has nearly all of a page's mentions, or else to the page. */
function renderLink(context, found) {
  const [section] = groupBy('heading', found);
  const { page, heading } = section[0];
  const href = context.urlTo(page);
  if (heading.matches('h1') || section.length <= found.length * 0.7)
    return h('a', { href }, page.name);
  return h('a', { href: `${href}#${heading.id}` }, `${page.name} › ${heading.textContent}`);
}

/** The pages with most mentions, in the manual's order. One that only touches on it is left out. */
function renderLinks(context, found, most) {
  const pages = groupBy('page', found);
  const links = pages
    .filter(({ length }, index) => index < most && length > pages[0].length / 3)
    .sort(([one], [other]) => mentions.indexOf(one) - mentions.indexOf(other))
    .map((page, index) => [index ? ' · ' : 'In the manual: ', renderLink(context, page)]);
  return links.length ? h('p', { class: 'aside manual' }, links) : undefined;
}

/** The mentions of some declarations. Failing those, of what is built from them, and so on. */
function mentionsOf(models, project) {
  const found = mentions.filter(({ owner }) => models.includes(owner));
  // One word of one member does not make a page the type's.
  if (found.length > 1 || models.includes(found[0]?.reflection)) return found;
  const wider = [...new Set([...models, ...usersOf(models, project)])];
  return wider.length > models.length ? mentionsOf(wider, project) : undefined;
}

/** For a page. If nothing else leads to the manual, the page on its entry point does. */
export function renderPageBacklinks(context, model) {
  const { parent, project, type } = model;
  // `MoveLog` is described as the `GameLog` that it stands for.
  const found = mentionsOf(type?.reflection ? [model, type.reflection] : [model], project);
  if (found) return renderLinks(context, found, MOST_PAGES);
  const module = parent.isProject() ? model : parent;
  const near = mentions.filter(({ owner }) => [owner, owner.parent].includes(module));
  return renderLinks(context, near, 1);
}

/** Where a member is first declared. What is said of `Board.undo` holds for every game's. */
function originOf(member) {
  const inherited = member?.inheritedFrom?.reflection;
  return inherited ? originOf(inherited) : member;
}

export function renderMemberBacklink(context, member) {
  const found = mentions.filter(({ reflection }) => originOf(reflection) === originOf(member));
  return renderLinks(context, found, 1);
}
