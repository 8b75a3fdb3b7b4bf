// Puts the engine's errors into this page's words. The engine's own speak to a programmer and name
// options, so these are made from an error's code, option and line.
'use strict';
{
  /** What to do where the reading of an answer depends on an option. */
  const DOUBTS = {
    disks: 'The answer may be for another number of disks. Please check “Disks”.',
    pegNames:
      'It is not clear what the answer calls the pegs. Please fill in “Peg names”, from the first peg to the last.',
    diskNames:
      'It is not clear what the answer calls the disks, or it counts them from the largest. Please fill in “Disk names”, smallest first.',
    firstPeg: 'The answer may count the pegs from 0. Please choose under “First peg”.',
    pairs:
      'A pair of numbers may be a disk and a peg, or two pegs. Please choose under “Two numbers”.',
    pattern:
      'The moves can be read in more than one way. Please show how one is written under “Pattern”.',
    extract: 'The text has lists that differ, and none is given as the answer. Please pick one.',
  };

  /** What to do where the engine refuses an option's value. */
  const BAD_SETTINGS = {
    pegNames: 'Please give each peg a short name of its own under “Peg names”.',
    diskNames: 'Please give each disk a short name of its own under “Disk names”, smallest first.',
    pattern:
      'Please give a “Pattern” with {to}, and with {from} or {disk} or both. It may also have {number} and {*}.',
  };

  /** What each code means where no option would help. */
  const CODES = {
    'no-answer': 'The text has only reasoning, and no answer.',
    'bad-notation':
      'This is not a whole list of moves. A move may break off or be left out, or words may stand between the moves.',
    'ambiguous-notation':
      'It is not clear which lines belong to the list of moves. Please take out those that do not.',
    'bad-setup': 'The answer states another puzzle than the fields above.',
    'bad-log': 'This looks like data or a saved game, but its moves could not be read.',
    'unsupported-version': 'This game was saved by a later version than this page can read.',
    'too-large': 'The answer is too long to mark.',
  };

  function describe({ code, option }) {
    if (option === 'field')
      return 'This is a file of many answers. Please paste one of them, or mark them all with the hanoi-board command.';
    if (option === 'pattern' && code === 'bad-notation')
      return 'No moves were found. Please write them as “A->C”, or show how one is written under “Pattern”.';
    const advice = code === 'bad-setup' ? BAD_SETTINGS : DOUBTS;
    return advice[option] ?? CODES[code] ?? CODES['bad-notation'];
  }

  window.faults = {
    /** Why an answer was not marked, and which of the page's fields would help. */
    explain: (error) => (error.line ? `Line ${error.line}: ` : '') + describe(error),

    /**
     * Which rule a move broke. Only the engine knows what the answer calls its disks, so these are
     * its words, without the advice that is meant for a player.
     */
    explainRefusal: ({ message }) =>
      message.replace(/ Please (choose another peg|move the disks above it first)\./, ''),
  };
}
