// Files each type that is not exported under its own game, or under the shared types.
import { dirname } from 'node:path';
import { Comment, CommentTag, Converter, ReflectionKind } from 'typedoc';
import { entryPoints } from '../../.build/entry-points.mjs';

const SHARED = 'Shared types';
const TYPES = ReflectionKind.Class | ReflectionKind.Interface | ReflectionKind.TypeAlias;
const supporting = new WeakSet();

/** Whether a type has a page only because an export is built from it. */
export const isSupporting = (reflection) => supporting.has(reflection);

/** The entry points that export a declaration. */
export function exportersOf(reflection) {
  if (isSupporting(reflection)) return [];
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

/** The entry point whose folder is the nearest around the type's file. */
function homeOf(type) {
  const { packagePath } = type.project.getSymbolIdFromReflection(type);
  const entry = entryPoints.findLast(({ types }) => packagePath.startsWith(`${dirname(types)}/`));
  return type.project.getChildByName([entry?.specifier ?? SHARED]);
}

/** typedoc-plugin-missing-exports leaves each type under the last module that mentioned it. */
function rehome({ project }) {
  const shelters = project
    .getReflectionsByKind(ReflectionKind.Module)
    .filter(({ parent }) => parent !== project);
  for (const shelter of shelters) {
    for (const type of shelter.getChildrenByKind(TYPES)) {
      shelter.removeChild(type);
      type.parent = homeOf(type);
      type.parent.addChild(type);
      supporting.add(type);
      const group = new CommentTag('@group', [{ kind: 'text', text: 'Supporting Types' }]);
      (type.comment ??= new Comment()).blockTags.push(group);
    }
    // Removing the shelter itself would take along all that it has ever held.
    for (const stray of [...(shelter.children ?? [])]) project.removeReflection(stray);
    shelter.parent.removeChild(shelter);
    delete project.reflections[shelter.id];
  }
}

export function load({ converter }) {
  // After that plugin, and before TypeDoc's own.
  converter.on(Converter.EVENT_RESOLVE_BEGIN, rehome, 1e6);
}
