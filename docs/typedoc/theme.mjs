// TypeDoc's default theme, with this site's parts in place of some of its own.
import { Converter, DefaultTheme, DefaultThemeRenderContext, JSX, ReflectionKind } from 'typedoc';
import { entryPoints } from '../../.build/entry-points.mjs';
import { renderBacklinks } from './backlinks.mjs';
import { elementOf, titleOf } from './elements.mjs';
import { renderFront } from './front.mjs';
import { isManual, topics, urlOf } from './manual.mjs';
import { renderMarkup } from './markup.mjs';
import { renderTopLinks } from './top-links.mjs';

const h = JSX.createElement;

/** How to import a declaration, from the first entry point that exports it. */
function renderImport(context, model) {
  const exported = (module) => model.project.getChildByName([module, model.name]);
  const { specifier } = entryPoints.find(({ specifier }) => {
    const found = exported(specifier);
    return model === (found?.isReference() ? found.getTargetReflectionDeep() : found);
  });
  const isValue = model.kindOf(ReflectionKind.Class | ReflectionKind.Function);
  const keyword = isValue && !model.flags.isAbstract ? 'import' : 'import type';
  const line = elementOf(model)
    ? `import '${specifier}'; // also exports the class ${model.name}`
    : `${keyword} { ${model.name} } from '${specifier}';`;
  return h(JSX.Raw, { html: context.markdown(`~~~ts\n${line}\n~~~`) });
}

function renderHeader(context, model) {
  if (model.isProject()) return h('h1', null, 'Reference');
  const isExport = !model.kindOf(ReflectionKind.Module);
  const title = h('h1', null, titleOf(model));
  return [title, isExport && renderImport(context, model), renderBacklinks(context, model)];
}

/** The pages of the manual by topic. TypeDoc's own tree would keep each topic folded. */
function renderTopics(context, { project, url }) {
  const renderLink = (file) => {
    const page = project.documents.find((it) => context.router.getFullUrl(it) === urlOf(file));
    const current = urlOf(file) === url && { class: 'current', 'aria-current': 'page' };
    return h('a', { href: context.urlTo(page), ...current }, page.name);
  };
  const lists = topics.map(({ title, files }) => [h('h3', null, title), files.map(renderLink)]);
  return h('nav', { class: 'tsd-navigation topics' }, lists, h('h3', null, 'Reference'));
}

/** TypeDoc's toolbar starts with a title and with links that cannot be relative. Ours replace both. */
function withTopLinks(context, toolbar) {
  const current = isManual(context.page) ? 'Manual' : 'Reference';
  toolbar.children[0].children.splice(0, 2, renderTopLinks(context.relativeURL(''), current));
  return toolbar;
}

class SiteContext extends DefaultThemeRenderContext {
  constructor(...parameters) {
    super(...parameters);
    const { hierarchy, moduleReflection, toolbar, model } = this;
    this.toolbar = (page) => withTopLinks(this, toolbar(page));
    this.header = (page) => !isManual(page) && renderHeader(this, model);
    this.sidebarLinks = () => isManual(this.page) && renderTopics(this, this.page);
    this.moduleReflection = model.isProject() ? () => renderFront(this, model) : moduleReflection;
    this.hierarchy = (types) => [elementOf(model) && renderMarkup(this, model), hierarchy(types)];
    // Where a member is inherited from matters to no one who calls it.
    this.memberSources = () => undefined;
  }
}

class SiteTheme extends DefaultTheme {
  ContextClass = SiteContext;

  /** The entry points alone, with each element under its tag. */
  buildNavigation(project) {
    const tree = super
      .buildNavigation(project)
      .filter(({ kind }) => kind === ReflectionKind.Module);
    for (const item of tree.flatMap(({ children = [] }) => children)) {
      item.text = titleOf({ name: item.text });
    }
    return tree;
  }
}

export function load({ converter, renderer }) {
  // The shared types are read first, and listed last.
  converter.on(Converter.EVENT_END, ({ project }) => {
    const [shared] = project.children;
    project.removeChild(shared);
    project.addChild(shared);
  });
  renderer.defineTheme('site', SiteTheme);
  renderer.hooks.on('head.end', ({ relativeURL }) => [
    h('link', { rel: 'icon', href: 'data:,' }),
    h('link', { rel: 'stylesheet', href: relativeURL('assets/top-links.css') }),
  ]);
}
