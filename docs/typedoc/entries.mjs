// Everything that has a place in the reference. The search finds these, and the manual links to them.
import { Comment, ReflectionKind } from 'typedoc';
import { entryPoints, games } from '../../.build/entry-points.mjs';
import { elementOf, sectionsOf, titleOf } from './elements.mjs';

/** The game that a page of the manual is about: the one in its file's name, or else the main game. */
export const gameOfPage = ({ url }) => games.find((game) => url.includes(game)) ?? games[0];

const toLine = (markdown) => markdown.replaceAll('`', '').replace(/\s+/g, ' ');

function declarationEntry(model, url) {
  const { comment } = model.signatures?.[0] ?? model.getSignature ?? model;
  const text = toLine(Comment.combineDisplayParts((comment ?? model.comment)?.summary));
  const kind = ReflectionKind.singularString(model.kind).toLowerCase();
  return { name: model.name, kind: kind.replace('accessor', 'property'), url, text };
}

function markupEntries(element, url) {
  const place = `<${element.tagName}>`;
  return sectionsOf(element).flatMap(({ title, kind, anchor, items }) => [
    { role: 'list', name: title, label: title, kind: 'list', place, url: `${url}#${anchor}` },
    ...items.map(({ name, label, anchor, description }) => {
      const text = toLine(description);
      return { role: 'markup', name, label, kind, place, url: `${url}#${anchor}`, text };
    }),
  ]);
}

/** The entries on the page of an entry point or of an export. */
function entriesOn(model, router) {
  const element = elementOf(model);
  const page = declarationEntry(model, router.getFullUrl(model));
  const members = (model.children ?? model.type?.declaration?.children ?? [])
    .filter((member) => !member.isReference() && !router.hasOwnDocument(member))
    .map((member) => declarationEntry(member, router.getFullUrl(member)));
  return [
    { ...page, role: 'page', label: titleOf(model), kind: element ? 'element' : page.kind },
    ...(element ? markupEntries(element, page.url) : []),
    ...members.map((entry) => ({ ...entry, role: 'member', label: `${model.name}.${entry.name}` })),
  ];
}

/**
 * An entry's `role` is `page`, `list`, `markup` or `member`. Its `name` is the bare word, and its
 * `label` is the full form, such as `Board.move` or `::part(peg)`. `from` is its entry point.
 * What the games share has no `game` and no `from`.
 */
export function entriesOf(project, router) {
  return project.children.flatMap((module) => {
    const home = entryPoints.find(({ specifier }) => specifier === module.name);
    const game = games.find((it) => it === home?.game);
    const about = { place: module.name, from: home?.specifier, isLite: home?.kind === 'lite' };
    return [module, ...module.children.filter((child) => !child.isReference())]
      .flatMap((model) => entriesOn(model, router))
      .map((entry) => ({ ...about, game, ...entry }));
  });
}
