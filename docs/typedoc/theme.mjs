// TypeDoc's default theme, with this site's parts in place of some of its own.
import { DefaultTheme, DefaultThemeRenderContext, JSX, ReflectionKind } from 'typedoc';
import { renderMemberBacklink, renderPageBacklinks } from './backlinks.mjs';
import { elementOf, titleOf } from './elements.mjs';
import { renderFront } from './front.mjs';
import { exportersOf } from './homes.mjs';
import { isManual } from './manual.mjs';
import { renderMarkup } from './markup.mjs';
import { renderSidebar } from './sidebar.mjs';
import { renderTopLinks } from './top-links.mjs';

const h = JSX.createElement;

/** The name of the page, and for a declaration, how to import it. */
function renderHeader(context, page) {
  const { model } = page;
  if (isManual(page)) return undefined;
  if (model.isProject()) return h('h1', null, 'Reference');
  if (model.kindOf(ReflectionKind.Module)) {
    return [h('h1', null, model.name), renderPageBacklinks(context, model)];
  }
  const kind = elementOf(model) ? 'Element' : ReflectionKind.singularString(model.kind);
  const home = h('a', { href: context.urlTo(model.parent) }, model.parent.name);
  return h(
    'div',
    { class: 'tsd-page-title' },
    h('p', { class: 'aside' }, `${kind} in `, home),
    h('h1', null, titleOf(model)),
    renderImport(context, model),
    renderPageBacklinks(context, model),
  );
}

function renderImport(context, model) {
  const [first, ...others] = exportersOf(model);
  const isValue = model.kindOf(ReflectionKind.Class | ReflectionKind.Function);
  const keyword = isValue && !model.flags.isAbstract ? 'import' : 'import type';
  const line = elementOf(model)
    ? `import '${first}'; // also exports the class ${model.name}`
    : `${keyword} { ${model.name} } from '${first}';`;
  const also = others.map((name) => `\`${name}\``).join(', ');
  return context.displayParts([
    { kind: 'text', text: `\`\`\`ts\n${line}\n\`\`\`\n${also && `Also exported by ${also}.`}` },
  ]);
}

/** TypeDoc's toolbar starts with a title and with links that cannot be relative. Ours replace both. */
function withTopLinks(context, toolbar) {
  const current = isManual(context.page) ? 'Manual' : 'Reference';
  toolbar.children[0].children.splice(0, 2, renderTopLinks(context.relativeURL(''), current));
  return toolbar;
}

function withBacklink(context, section, member) {
  section.children.push(renderMemberBacklink(context, member));
  return section;
}

function renderThemeSwitch() {
  const choices = Object.entries({ os: 'System', light: 'Light', dark: 'Dark' });
  const options = choices.map(([value, label]) => h('option', { value }, label));
  return h('label', { class: 'theme' }, 'Theme', h('select', { id: 'tsd-theme' }, options));
}

class SiteContext extends DefaultThemeRenderContext {
  constructor(...parameters) {
    super(...parameters);
    const { hierarchy, index, member, moduleReflection, toolbar } = this;
    const element = elementOf(this.model);
    this.toolbar = (page) => withTopLinks(this, toolbar(page));
    this.member = (model) => withBacklink(this, member(model), model);
    this.header = (page) => renderHeader(this, page);
    this.sidebar = (page) => renderSidebar(this, page);
    this.settings = renderThemeSwitch;
    this.moduleReflection = (module) =>
      module.isProject() ? renderFront(this, module) : moduleReflection(module);
    // Where a member is inherited from matters to no one who calls it.
    this.memberSources = () => undefined;
    if (element) {
      this.hierarchy = () => renderMarkup(this, element);
      this.index = (model) => [hierarchy(model.typeHierarchy), index(model)];
    }
  }
}

class SiteTheme extends DefaultTheme {
  ContextClass = SiteContext;
}

export function load({ renderer }) {
  renderer.defineTheme('site', SiteTheme);
  renderer.hooks.on('head.end', ({ relativeURL }) => [
    h('link', { rel: 'icon', href: 'data:,' }),
    h('link', { rel: 'stylesheet', href: relativeURL('assets/top-links.css') }),
  ]);
}
