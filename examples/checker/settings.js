// The fields that state the puzzle. No field overrules another: where two disagree, nothing is marked.
/* global SettingsError */
'use strict';
{
  const MAX_DISKS = 32;
  const PEG_COUNTS = [3, 4, 5, 6, 7, 8];
  const POSITIONS = { start: '“Start position”', goal: '“Goal position”' };

  const fields = document.querySelector('form').elements;
  const valueOf = (name) => fields[name].value.trim();
  const pegCount = () => Number(valueOf('pegs'));
  const allPegs = () => Array.from({ length: pegCount() }, (_, index) => index + 1);

  /** A fault in the `field` of that name. The `offer` is a change of a field that would mend it. */
  window.SettingsError = class extends Error {
    constructor(field, message, offer) {
      super(message);
      this.field = field;
      this.offers = offer ? [offer] : [];
    }
  };

  /** Names are separated by commas, or else by spaces. */
  function namesIn(field) {
    const text = valueOf(field);
    const names = text.split(text.includes(',') ? ',' : /\s/).map((name) => name.trim());
    return text ? names.filter(Boolean) : undefined;
  }

  /** Every peg but the one that the whole tower starts on. */
  function otherPegs() {
    const startPegs = new Set(valueOf('start') || '1');
    return allPegs().filter((peg) => startPegs.size > 1 || !startPegs.has(`${peg}`));
  }

  function offerPegs(value) {
    if (!PEG_COUNTS.includes(value)) return undefined;
    return { label: `Set “Pegs” to ${value}`, field: 'pegs', value };
  }

  /** The number of disks. Where the field is empty, a position may give it. */
  function readDisks() {
    const text = valueOf('disks') || `${(valueOf('start') || valueOf('goal')).length || ''}`;
    if (!text) return undefined;
    if (/^\d+$/.test(text) && text >= 1 && text <= MAX_DISKS) return Number(text);
    throw new SettingsError(
      'disks',
      `Please give “Disks” as a whole number from 1 to ${MAX_DISKS}.`,
    );
  }

  function readPosition(field, disks) {
    const position = valueOf(field);
    const label = POSITIONS[field];
    if (!position) return undefined;
    if (!/^[1-8]+$/.test(position) || position.length > MAX_DISKS) {
      const message = `Please give ${label} as one digit for each disk, from 1 to ${pegCount()}.`;
      throw new SettingsError(field, message);
    }
    const highest = Math.max(...position);
    if (highest > pegCount()) {
      const message = `${label} has a disk on peg ${highest}, but “Pegs” is ${pegCount()}.`;
      throw new SettingsError(field, message, offerPegs(highest));
    }
    const { length } = position;
    if (length !== disks) {
      const offer = { label: `Set “Disks” to ${length}`, field: 'disks', value: length };
      const message = `${label} places ${length} ${length === 1 ? 'disk' : 'disks'}, but the puzzle has ${disks}.`;
      throw new SettingsError(field, message, offer);
    }
    return position;
  }

  function readPegNames() {
    const names = namesIn('pegNames');
    if (!names || names.length === pegCount()) return names;
    const message = `“Pegs” is ${pegCount()}, but “Peg names” has ${names.length}. Please give one name for each peg.`;
    throw new SettingsError('pegNames', message, offerPegs(names.length));
  }

  /** The pegs on which the tower may end, with the usual goal first. */
  function readGoalPegs() {
    const choice = valueOf('goalPeg');
    return choice === 'any' ? otherPegs().reverse() : [Number(choice) || pegCount()];
  }

  /**
   * The settings: the engine's `options` but for the goal, the `goals` of which any will do, and the
   * chosen `list`. There are none while the number of disks is open. Throws `SettingsError`.
   */
  window.readSettings = () => {
    const disks = readDisks();
    if (!disks) return undefined;
    const numberIn = (field) => (valueOf(field) ? Number(valueOf(field)) : undefined);
    const start = readPosition('start', disks);
    const goal = readPosition('goal', disks);
    return {
      options: {
        pegs: pegCount(),
        start: start ?? '1'.repeat(disks),
        allowedMoves: valueOf('allowedMoves') || undefined,
        pegNames: readPegNames(),
        diskNames: namesIn('diskNames'),
        firstPeg: numberIn('firstPeg'),
        pairs: valueOf('pairs') || undefined,
        pattern: valueOf('pattern') || undefined,
      },
      goals: goal ? [goal] : readGoalPegs().map((peg) => `${peg}`.repeat(disks)),
      list: numberIn('list'),
      hasStart: Boolean(start),
      hasGoal: Boolean(goal),
    };
  };

  /**
   * Makes the list of goals fit the other fields. `answerNames` are what the answer calls its pegs,
   * once that is known. A peg that is no longer a choice gives way to the last one.
   */
  window.updateGoals = (answerNames, choice = fields.goalPeg.value) => {
    const list = fields.goalPeg;
    list.disabled = Boolean(valueOf('goal'));
    if (list.disabled) {
      list.replaceChildren(new Option('See below', choice));
      return;
    }
    const names = [namesIn('pegNames'), answerNames].find((set) => set?.length === pegCount());
    list.replaceChildren(
      new Option('The last peg', ''),
      new Option('Any other peg', 'any'),
      ...otherPegs().map((peg) => new Option(`Peg ${names?.[peg - 1] ?? peg}`, peg)),
    );
    list.value = choice;
    if (list.selectedIndex < 0) list.value = '';
  };
}
