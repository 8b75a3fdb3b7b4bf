// The site's sidebar: the manual by topic, or the reference by entry point.
import { JSX } from 'typedoc';
import { titleOf } from './elements.mjs';
import { modulesOf } from './homes.mjs';
import { isManual, pagesOf, topics } from './manual.mjs';

const h = JSX.createElement;

/** `isCurrent` marks the page that is being read. */
function link(href, isCurrent, ...label) {
  return h('a', { href, ...(isCurrent && { class: 'current', 'aria-current': 'page' }) }, ...label);
}

function linkTo(context, target, ...label) {
  const url = context.router.getFullUrl(target);
  return link(context.relativeURL(url), url === context.page.url, ...label);
}

function renderTopic(context, topic) {
  const pages = pagesOf(topic, context.page.project);
  return [h('h3', null, topic.title), pages.map((page) => linkTo(context, page, page.name))];
}

function renderModule(context, module) {
  const { model } = context;
  const own = module.children.filter((child) => !child.isReference());
  return h(
    'details',
    { open: [model, model.parent].includes(module) },
    h('summary', null, context.icons.chevronDown(), module.name),
    linkTo(context, module, 'Overview'),
    own.map((child) => linkTo(context, child, context.reflectionIcon(child), titleOf(child))),
  );
}

function renderManual(context, { url }) {
  return [
    link(context.relativeURL('index.html'), url === 'index.html', 'Getting started'),
    topics.map((topic) => renderTopic(context, topic)),
  ];
}

function renderReference(context, { project }) {
  return [
    linkTo(context, project, 'Start here'),
    h('h3', null, 'Entry points'),
    modulesOf(project).map((module) => renderModule(context, module)),
  ];
}

export function renderSidebar(context, page) {
  const render = isManual(page) ? renderManual : renderReference;
  return h('nav', { class: 'tsd-navigation site', 'aria-label': 'Pages' }, render(context, page));
}
