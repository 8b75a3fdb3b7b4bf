// The custom elements manifest, from the elements' comments and their built modules.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { cssDefault } from './css-default.mjs';
import { elements } from './entry-points.mjs';

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

function parseFolder(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/${file}`)
    .map((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), 'es2022', true));
}

/** Adds the attributes that Lit knows of, since reading `static properties` would miss a spread. */
function addAttributes({ members, attributes }, Class) {
  for (const [
    fieldName,
    { attribute = fieldName.toLowerCase(), reflect },
  ] of Class.elementProperties) {
    const field = members.find(({ name }) => name === fieldName);
    if (!field || !attribute) continue;
    Object.assign(field, { attribute }, reflect && { reflects: true });
    // An `@attr` tag, where there is one, has the last word.
    const tagged = attributes.find(({ name }) => name === attribute);
    const { description, type } = field;
    if (tagged) tagged.fieldName = fieldName;
    else attributes.push({ name: attribute, description, type, fieldName });
  }
  // An attribute that only the element sets is unknown to Lit, and has a getter of its name.
  for (const attribute of attributes) attribute.fieldName ??= attribute.name;
}

function addCssDefaults({ cssProperties }, Class) {
  const css = Class.elementStyles.join('');
  for (const property of cssProperties) property.default = cssDefault(property.name, css);
}

/** Adds what a game's two elements share. The analyzer reads only classes, so it is shown one. */
function addShared(element, path) {
  const text = readFileSync(path, 'utf8').replace('export interface', 'export class');
  const { modules } = create({ modules: [ts.createSourceFile(path, text, 'es2022', true)] });
  const shared = modules[0].declarations.find(({ kind }) => kind === 'class');
  for (const list of ['members', 'attributes', 'events', 'cssParts', 'cssProperties']) {
    const names = shared[list].map(({ name }) => name);
    const others = element[list].filter(({ name }) => !names.includes(name));
    element[list] = [...shared[list], ...others];
  }
}

/** An element's class with all that it inherits as its own, since its base class is internal. */
async function describeClass({ game, tag, module }) {
  const folder = `src/${game}/element`;
  const { modules } = create({
    modules: ['src/element', folder].flatMap(parseFolder),
  });
  const found = modules
    .find(({ path }) => path === `${folder}/${tag}.ts`)
    .declarations.find(({ kind }) => kind === 'class');
  found.attributes ??= [];
  const shared = `src/${game}/element/properties.ts`;
  if (existsSync(shared)) addShared(found, shared);
  const Class = (await import(`../${module}`))[found.name];
  addAttributes(found, Class);
  addCssDefaults(found, Class);
  const flat = JSON.stringify(found, (key, value) => (key === 'inheritedFrom' ? undefined : value));
  const { members, ...rest } = JSON.parse(flat);
  return {
    ...rest,
    members: members.filter(isPublic),
    superclass: { name: 'LitElement', package: 'lit' },
    customElement: true,
    tagName: tag,
  };
}

/** The manifest lists the entry points only: no other module can be imported. */
export async function createManifest() {
  const modules = elements.map(async (element) => {
    const described = await describeClass(element);
    const declaration = { name: described.name, module: element.module };
    return {
      kind: 'javascript-module',
      path: element.module,
      declarations: [described],
      exports: [
        { kind: 'js', name: described.name, declaration },
        { kind: 'custom-element-definition', name: element.tag, declaration },
      ],
    };
  });
  return { schemaVersion: '1.0.0', modules: await Promise.all(modules) };
}
