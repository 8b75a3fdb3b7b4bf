// Which entry point, and which game, a declaration belongs to.
import { ReflectionKind } from 'typedoc';
import { entryPoints } from '../../.build/entry-points.mjs';

const SHARED = 'Shared types';

/** The entry points that export a declaration. */
export function exportersOf(reflection) {
  const modules = reflection.project
    .getReflectionsByKind(ReflectionKind.Reference)
    .filter((reference) => reference.getTargetReflectionDeep() === reflection)
    .map(({ parent }) => parent.name)
    .concat(reflection.parent.name);
  return entryPoints.map(({ specifier }) => specifier).filter((name) => modules.includes(name));
}

/** The entry points, and after them the shared types. */
export const modulesOf = ({ children }) =>
  children.toSorted((one, other) => (one.name === SHARED) - (other.name === SHARED));

/** The game whose entry point has a declaration, or `undefined` for what the games share. */
export function gameOf({ name, parent }) {
  return entryPoints.find(({ specifier }) => [name, parent.name].includes(specifier))?.game;
}
