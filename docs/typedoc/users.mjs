// Which declarations are built from which.
import { makeRecursiveVisitor } from 'typedoc';
import { gameOf } from './homes.mjs';

/** The types that a declaration names, in itself, its members and its signatures. */
function typesIn(reflection, found = new Set()) {
  const visitor = makeRecursiveVisitor({ reference: (type) => found.add(type.reflection) });
  for (const type of [reflection.type, ...(reflection.extendedTypes ?? [])]) type?.visit(visitor);
  reflection.traverse((child) => void typesIn(child, found));
  return found;
}

let uses;

/** The declarations that name any of the given types. A game's type has its own entry point's only. */
export function usersOf(types, project) {
  uses ??= project.children.flatMap(({ children }) => children).map((it) => [it, typesIn(it)]);
  const isUser = ([user, used]) =>
    types.some((type) => used.has(type) && (user.parent === type.parent || !gameOf(type)));
  return uses.filter(isUser).map(([user]) => user);
}
