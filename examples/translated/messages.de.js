const plural = new Intl.PluralRules('de');
const form = (count, one, other) => (plural.select(count) === 'one' ? one : other);
const number = (value) => value.toLocaleString('de');
const SIZE_RULE = 'Keine darf auf eine kleinere.';

document.querySelector('hanoi-board').messages = {
  title: 'Türme von Hanoi',
  rules:
    'Bewege immer nur die oberste Scheibe eines Stabs auf einen anderen. Keine Scheibe darf auf ' +
    'einer kleineren liegen. Erreiche das Ziel mit möglichst wenigen Zügen.',
  controls:
    'Ziehe eine Scheibe, oder tippe erst einen Stab an und dann einen anderen.\nAuf der Tastatur ' +
    'wählst du einen Stab mit seiner Nummer, oder mit den Pfeiltasten und Eingabe- oder Leertaste. ' +
    'Escape legt die Scheibe zurück.\nDie Zugliste nennt die Scheibe und ihre beiden Stäbe. ' +
    'Nach dem Spiel zeigt +1 oder +2, wie viele Züge mehr ein Zug gekostet hat.',

  new: 'Neues Spiel',
  newTip: 'Ein neues Spiel beginnen',
  undo: 'Zurück',
  undoTip: 'Den letzten Zug zurücknehmen (Strg+Z)',
  redo: 'Vor',
  redoTip: 'Den Zug wiederholen (Strg+Y)',
  hint: 'Tipp',
  hintTip: 'Einen guten Zug zeigen',
  replay: 'Abspielen',
  replayTip: 'Dieses Spiel von vorn ansehen',
  solve: 'Lösung ansehen',
  solveTip: 'Eine Lösung ab hier ansehen',
  save: 'Als Datei speichern',
  saveTip: 'Dieses Spiel herunterladen, zum Aufheben oder Verschicken',
  open: 'Datei öffnen',
  openTip: 'Ein Spiel öffnen, das als Datei gespeichert wurde',
  games: 'Spiele in diesem Browser',
  gamesTip: 'Dieses Spiel hier mit Namen ablegen oder zu einem anderen zurückkehren',
  help: 'Hilfe',
  helpTip: 'Regeln und Bedienung zeigen',
  undoGame: 'Zurückholen',
  undoGameTip: 'Das vorige Spiel zurückholen (Strg+Z)',
  bringBack: 'Voriges Spiel zurückholen',
  bringBackTip: 'Zu dem Spiel zurückkehren, das durch dieses ersetzt wurde',
  original: 'Ursprüngliche Aufgabe',
  originalTip: 'Die Aufgabe dieser Seite beginnen',
  keepMine: 'Dieses speichern',
  keepMineTip: 'Dieses Spiel hier speichern und das andere in diesem Browser ablegen',
  more: 'Mehr',
  close: 'Schließen',
  movePanel: 'Fenster verschieben: ziehen oder die Pfeiltasten drücken',
  size: 'Scheiben',
  target: 'Zugvorgabe',
  targetTip: 'Die Vorgabe für ein neues Spiel',
  targetPending: 'Diese Vorgabe gilt für das nächste Spiel. Starte es mit „Neues Spiel“.',

  prompt: (peg, name) => `Bringe alle Scheiben einzeln auf Stab ${name}. ${SIZE_RULE}`,
  restriction: (kind) =>
    `Eine Scheibe darf nur ${{ adjacent: 'auf einen Nachbarstab', cyclic: 'einen Stab nach rechts, oder vom letzten auf den ersten', pairs: 'den Pfeilen folgen' }[kind]}.`,
  marked: ({ piece, from, to, peg, isError }) => {
    const parts = [
      piece && `Scheibe ${piece}`,
      from && `von Stab ${from} auf Stab ${to}`,
      peg && `Stab ${peg}`,
    ];
    return `${isError ? 'Als falsch markiert' : 'Markiert'}: ${parts.filter(Boolean).join(', ')}.`;
  },
  promptGoal: `Bewege die Scheiben einzeln, bis sie wie im Ziel liegen. ${SIZE_RULE}`,
  goal: 'Ziel',
  peg: (peg, disks, name) =>
    `Stab ${name}: ${disks.length ? `${form(disks.length, 'Scheibe', 'Scheiben')} ${disks.join(', ')}` : 'leer'}`,
  lifted: (disk) => `Wähle einen Stab für Scheibe ${disk}.`,
  putBack: (disk) => `Scheibe ${disk} zurückgelegt.`,
  moved: (disk, peg, name) => `Scheibe ${disk} liegt jetzt auf Stab ${name}.`,
  started: 'Neues Spiel.',
  undone: 'Zug zurückgenommen.',
  hinted: (disk, peg, name) => `Lege Scheibe ${disk} auf Stab ${name}.`,
  count: (moves) => form(moves, 'Zug', 'Züge'),
  aim: (target) => `Vorgabe ${number(target)}`,
  moves: 'Züge',
  wasted: (moves) => `Das hat ${moves} ${form(moves, 'Zug', 'Züge')} mehr gekostet`,
  exceeded: (target) =>
    `Du bist über der Vorgabe von ${number(target)} ${form(target, 'Zug', 'Zügen')}. Macht nichts, spiel weiter!`,
  optimal: 'Du hast das Spiel mit der kleinstmöglichen Zahl von Zügen gelöst',
  notOptimal: (minimum) =>
    `Du hast das Spiel gelöst. Es geht auch in ${number(minimum)} ${form(minimum, 'Zug', 'Zügen')}`,
  resultPerfect: 'Perfekt!',
  resultSolved: 'Gelöst!',
  resultMinimum: 'Minimum',
  resultTime: 'Zeit',
  resultHints: (hints) => form(hints, 'Tipp', 'Tipps'),
  again: 'Noch einmal',
  againTip: 'Dieses Spiel noch einmal von vorn spielen',
  oneMoreDisk: 'Eine Scheibe mehr',
  completed: 'Du hast das Spiel gelöst',
  bySolver: 'Gelöst, mit Zügen, die der Computer für dich gespielt hat.',
  finished: (moves) => `In ${number(moves)} ${form(moves, 'Zug', 'Zügen')} gelöst.`,
  atGoal: 'Diese Stellung ist das Ziel.',

  notOnTop: (disk) => `Scheibe ${disk} liegt nicht oben. Bitte bewege erst die Scheiben darüber.`,
  largerOnSmaller: (disk, smaller) =>
    `Scheibe ${disk} darf nicht auf die kleinere Scheibe ${smaller}. Bitte wähle einen anderen Stab.`,
  emptyPeg: (peg, name) => `Auf Stab ${name} liegt keine Scheibe.`,
  notAllowed: (from, to, allowed) =>
    `Von Stab ${from} darf keine Scheibe auf Stab ${to}. Bitte wähle Stab ${allowed.join(' oder ')}.`,
  offBoard: 'Bitte lass über dem Spielfeld los.',
  targetRaised: (minimum) =>
    `Mit diesen Scheiben ist das Minimum ${minimum}. Das ist nun das Ziel.`,
  badTarget: (minimum) => `Bitte gib die Vorgabe als ganze Zahl ab ${minimum} an.`,
  impossibleTarget: (minimum) =>
    `Das ist unmöglich: Das Minimum ist ${minimum}. Bitte gib mindestens ${minimum} an.`,
  tooLarge: 'Diese Stellung ist zu groß, um sie zu berechnen.',
  unfinished: 'Bitte spiele zu Ende.',
  noPuzzle: 'Die Aufgabe konnte nicht geladen werden. Bitte die Seite neu laden.',
  wrongPuzzle: 'Bitte löse die gestellte Aufgabe. Dies ist eine andere.',

  play: 'Wiedergabe',
  pause: 'Pause',
  back: 'Voriger Zug',
  forward: 'Nächster Zug',
  position: 'Stelle im Spiel',
  progress: (move, moves) => `Zug ${number(move)} von ${number(moves)}`,
  speed: 'Tempo',
  speedChoice: (factor) => `${number(factor)}×`,
  playOn: 'Übernehmen',
  playOnTip: 'Diese Stellung zu deinem Spiel machen und selbst weiterspielen',
  watching: 'Du siehst eine Wiederholung.',
  watchingSolution: 'Du siehst eine Lösung.',

  viewOnly: 'Dieses Brett ist nur zum Ansehen da.',
  loading: 'Das Spiel wird geladen …',
  broughtBack: 'Dein Spiel ist wieder da.',
  opened: 'Spiel geladen.',
  otherPuzzle: 'Dieses Spiel gehört zu einer anderen Aufgabe. Bitte öffne eines zu dieser.',
  emptyFile: 'Diese Datei ist leer. Bitte wähle ein gespeichertes Spiel.',
  unreadableGame: 'Das ist kein gespeichertes Spiel, das dieses Brett öffnen kann.',
  unreadableTask:
    'Dieses Spiel lässt sich nicht lesen. Vielleicht ist der Link oder die Datei falsch oder unvollständig.',
  loadFailed:
    'Die Datei ließ sich gerade nicht öffnen. Bitte die Seite neu laden und es noch einmal versuchen.',
  gameName: 'Name',
  store: 'Ablegen',
  stored: (name) => `Abgelegt als „${name}“.`,
  saved: (file) => `In der Datei „${file}“ gespeichert.`,
  puzzleName: (disks, pegs) =>
    `${disks} ${form(disks, 'Scheibe', 'Scheiben')}${pegs === 3 ? '' : ` auf ${pegs} Stäben`}`,
  gameSummary: (puzzle, outcome) => `${puzzle} · ${outcome}`,
  gameSolved: (moves) => `in ${number(moves)} ${form(moves, 'Zug', 'Zügen')} gelöst`,
  gameUnfinished: (moves) => `${number(moves)} ${form(moves, 'Zug', 'Züge')}, nicht beendet`,
  gameUnreadable: 'Dieses Spiel lässt sich nicht lesen.',
  gameDate: (date) => date.toLocaleString('de', { dateStyle: 'medium', timeStyle: 'short' }),
  gameGone: (name) =>
    `„${name}“ ist nicht mehr abgelegt. Vielleicht wurde es in einem anderen Tab gelöscht.`,
  load: 'Laden',
  delete: 'Löschen',
  deleted: (name) => `„${name}“ gelöscht.`,
  restore: 'Zurückholen',
  earlierGames: 'Frühere Spiele',
  earlierDeleted: 'Spiel gelöscht.',
  earlierRestored: 'Spiel wiederhergestellt.',
  noGames: 'Noch keine Spiele abgelegt.',
  storageFailed: 'Nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.',
  storageTaken: 'Nicht gespeichert: Hier liegt ein anderes Spiel.',
};
