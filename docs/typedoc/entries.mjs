// Everything that has a place in the reference. The search finds these, and the manual links to them.
import { ReflectionKind } from 'typedoc';
import { elementOf, titleOf } from './elements.mjs';
import { modulesOf } from './homes.mjs';

function kindOf(reflection) {
  if (elementOf(reflection)) return 'element';
  if (reflection.kindOf(ReflectionKind.Accessor)) return 'property';
  if (reflection.kindOf(ReflectionKind.Module)) return 'module';
  return ReflectionKind.singularString(reflection.kind).toLowerCase();
}

function memberEntries(owner, router) {
  const members = owner.children ?? owner.type?.declaration?.children ?? [];
  return members
    .filter((member) => router.hasUrl(member))
    .map((member) => ({
      role: 'member',
      label: `${owner.name}.${member.name}`,
      names: [member.name, `${owner.name}.${member.name}`, `${titleOf(owner)}.${member.name}`],
      kind: kindOf(member),
      url: router.getFullUrl(member),
      owner,
      reflection: member,
    }));
}

function markupEntries(owner, router) {
  return (elementOf(owner)?.sections ?? []).flatMap(({ kind, items }) =>
    items.map(({ name, label, anchor, description, fieldName }) => ({
      role: 'markup',
      label,
      names: [name, label],
      kind,
      url: `${router.getFullUrl(owner)}#${anchor}`,
      owner,
      reflection: fieldName && owner.getChildByName([fieldName]),
      description,
    })),
  );
}

function pageEntry(owner, router) {
  const label = titleOf(owner);
  const url = router.getFullUrl(owner);
  const names = [owner.name, label];
  return { role: 'page', label, names, kind: kindOf(owner), url, owner, reflection: owner };
}

/**
 * `role` is `page`, `markup` or `member`, and `owner` is the declaration whose page has the entry.
 * An attribute's `reflection` is its property. Other markup has none.
 */
export function entriesOf(project, router) {
  return modulesOf(project).flatMap((module) => [
    pageEntry(module, router),
    ...module.children
      .filter((child) => router.hasOwnDocument(child))
      .flatMap((owner) => [
        pageEntry(owner, router),
        ...markupEntries(owner, router),
        ...memberEntries(owner, router),
      ]),
  ]);
}
