// The reference's first page: what most people came for, and then every entry point.
import { JSX } from 'typedoc';
import { renderBacklinks } from './backlinks.mjs';
import { titleOf } from './elements.mjs';

const h = JSX.createElement;
const HANOI = ['Board', 'Disk', 'DiskMove', 'MoveLog', '<hanoi-board>'];
const OTHERS = ['Dots', 'FreeCell', 'London'].flatMap((game) => [
  `${game}Board`,
  `<${game.toLowerCase()}-board>`,
]);

/** A declaration with the first paragraph and the first sample of its comment. */
function renderEntry(context, model) {
  const id = context.slugger.slug(model.name);
  context.page.pageHeadings.push({ link: `#${id}`, text: titleOf(model) });
  return h(
    'section',
    { class: 'entry' },
    h('h2', { id }, h('a', { href: context.urlTo(model) }, titleOf(model))),
    context.displayParts(model.comment.getShortSummary(true)),
    context.displayParts(model.comment.getTag('@example').content),
    renderBacklinks(context, model),
  );
}

export function renderFront(context, project) {
  const declarations = project.children.flatMap(({ children }) => children);
  const named = (title) => declarations.find((model) => titleOf(model) === title);
  return [
    [...HANOI, ...OTHERS].map((title) => renderEntry(context, named(title))),
    h('h2', null, 'All entry points'),
    h('dl', null, project.children.map(context.moduleMemberSummary)),
  ];
}
