// The custom elements manifest, from the elements' comments and their built modules.
import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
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

/** Each event's `detail` is typed in `BoardEventDetails`, which the element's module exports. */
function addEventTypes({ events }, module) {
  const references = [{ name: 'BoardEventDetails', module }];
  for (const event of events) {
    event.type = { text: `CustomEvent<BoardEventDetails['${event.name}']>`, references };
  }
}

/**
 * What an interface adds to an element, with all that it extends. The analyzer reads only classes,
 * so it is shown one.
 */
function describeInterface(name, sources) {
  const { node, source } = sources
    .flatMap((source) => source.statements.map((node) => ({ node, source })))
    .find(({ node }) => ts.isInterfaceDeclaration(node) && node.name.text === name);
  const text = node.getFullText(source).replace('export interface', 'export class');
  const { modules } = create({ modules: [ts.createSourceFile('own.ts', text, 'es2022', true)] });
  const bases = node.heritageClauses?.flatMap(({ types }) => types) ?? [];
  return [
    modules[0].declarations[0],
    ...bases.flatMap(({ expression }) => describeInterface(expression.text, sources)),
  ];
}

/** An element's class with all that it has from its base and its features as its own. */
async function describeClass({ game, tag, module }) {
  const folder = `src/${game}/element`;
  const sources = ['src/element', folder].flatMap(parseFolder);
  const paths = ['src/element/board-element.ts', `${folder}/${tag}.ts`];
  const { modules } = create({
    modules: sources.filter(({ fileName }) => paths.includes(fileName)),
  });
  const found = modules[1].declarations.find(({ kind }) => kind === 'class');
  const [, ...added] = describeInterface(found.name, sources);
  for (const list of ['members', 'attributes', 'events', 'cssParts', 'cssProperties']) {
    const all = [...added, found].flatMap((declaration) => declaration[list] ?? []);
    // What a game says of an event has the last word over what the base says.
    found[list] = all.filter(({ name }, at) => all.findIndex((it) => it.name === name) === at);
  }
  const Class = (await import(`../${module}`))[found.name];
  addAttributes(found, Class);
  addEventTypes(found, module);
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
