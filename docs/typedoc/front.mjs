// The reference's first page: what most people came for, the other games, and every entry point.
import { JSX, ReflectionKind } from 'typedoc';
import { elements } from '../../.build/entry-points.mjs';
import { renderPageBacklinks } from './backlinks.mjs';
import { titleOf } from './elements.mjs';
import { gameOf, modulesOf } from './homes.mjs';

const h = JSX.createElement;
const FIRST = ['Board', 'Disk', 'DiskMove', 'MoveLog', '<hanoi-board>'];

/** A declaration with the first paragraph and the first sample of its comment. */
function renderEntry(context, model) {
  const { comment } = model;
  const id = context.slugger.slug(model.name);
  context.page.pageHeadings.push({ link: `#${id}`, text: titleOf(model) });
  return h(
    'section',
    { class: 'entry' },
    h('h3', { id }, h('a', { href: context.urlTo(model) }, titleOf(model))),
    context.displayParts(comment.getShortSummary(true)),
    context.displayParts(comment.getTag('@example').content),
    renderPageBacklinks(context, model),
  );
}

export function renderFront(context, project) {
  const declarations = project.getReflectionsByKind(
    ReflectionKind.Class | ReflectionKind.TypeAlias,
  );
  const [main, ...others] = elements.filter(({ kind }) => kind === 'element');
  const find = (game, test) => declarations.find((it) => gameOf(it) === game && test(it));
  const named = (game, title) => find(game, (it) => titleOf(it) === title);
  const first = FIRST.map((title) => named(main.game, title));
  const later = others.flatMap(({ game, tag }) => [
    find(game, ({ name }) => name.endsWith('Board')),
    named(game, `<${tag}>`),
  ]);
  const heading = (title) => {
    context.page.startNewSection(title);
    return h('h2', { id: context.slugger.slug(title) }, title);
  };
  return h(
    'div',
    { class: 'front' },
    heading('The Towers of Hanoi'),
    first.map((model) => renderEntry(context, model)),
    heading('The other games'),
    later.map((model) => renderEntry(context, model)),
    heading('All entry points'),
    h('dl', null, modulesOf(project).map(context.moduleMemberSummary)),
  );
}
