// Says which entry of the reference a name in the manual means. No link is better than a wrong one.
import { games } from '../../.build/entry-points.mjs';
import { gameOf } from './homes.mjs';

const isPlainWord = (text) => /^[a-z]+$/.test(text);

/** A text is named after its button, so a list of texts is really a list of `controls`' words. */
const isText = ({ role, owner }) => role === 'member' && owner.name.endsWith('Messages');

/** `new Board(…)` is `Board`, and `disks="3"` is `disks`. */
const bare = (text) => text.replace(/^new /, '').replace(/^([\w.-]+)(\(.*\)|=".*")$/, '$1');

/** A variable stands for a type whose name ends in it: `board.move` may be `DotsBoard.move`. */
function isNamed(entry, text) {
  const { names, role, owner } = entry;
  if (isText(entry) && text.endsWith('()')) return false;
  const [, variable, member] = /^(\w+)\.(\w+)$/.exec(bare(text)) ?? [];
  if (!variable) return names.includes(bare(text)) || names.includes(text);
  const isOwner = owner.name.toLowerCase().endsWith(variable.toLowerCase());
  return role === 'member' && isOwner && names[0] === member;
}

/** The game's own entries of that name and the shared ones. Failing those, another game's. */
function candidatesFor(text, game, entries) {
  const named = entries.filter((it) => isNamed(it, text));
  const near = [game, undefined].flatMap((it) => named.filter(({ owner }) => gameOf(owner) === it));
  return near.length || isPlainWord(text) ? near : named;
}

const isExport = ({ role }) => role === 'page';
const isOption = ({ owner }) => owner.name.endsWith('Options');
const isSetting = ({ kind, owner }) => kind === 'attribute' || owner.name.endsWith('Setup');

/** Of entries that fit equally well, those that the manual speaks of most come first. */
const precedenceOf = (entry) =>
  [isExport(entry), isSetting(entry), isOption(entry), !isText(entry), true].indexOf(true);

/** What a reader sees as one list: the exports, an element's parts, a class's members. */
const listOf = ({ role, owner, kind }) =>
  role === 'page' ? role : `${owner.id} ${role === 'markup' ? kind : role}`;

/** The game that the first of the headings to name one names, or else the main game. */
export function gameIn(headings) {
  const named = headings.map((text) => games.filter((game) => text.toLowerCase().includes(game)));
  return named.find(({ length }) => length === 1)?.[0] ?? games[0];
}

/**
 * The entry for each of the names that stand together, in a paragraph or a table's column.
 *
 * A name of several entries means the one whose list has most of the names beside it. A plain word
 * such as `moves` may be no API name at all, so unless it is an export's, that list must have more
 * than half of them.
 */
export function resolve(texts, game, entries) {
  const candidates = new Map(texts.map((text) => [text, candidatesFor(text, game, entries)]));
  const votes = (entry) =>
    [...candidates.values()].filter((all) => all.some((it) => listOf(it) === listOf(entry))).length;
  return texts.map((text) => {
    const [best] = candidates
      .get(text)
      .toSorted(
        (one, other) => votes(other) - votes(one) || precedenceOf(one) - precedenceOf(other),
      );
    if (!best || !isPlainWord(text) || isExport(best)) return best;
    return !isText(best) && votes(best) > Math.max(1, candidates.size / 2) ? best : undefined;
  });
}
