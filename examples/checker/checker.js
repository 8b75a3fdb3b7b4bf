// Joins the text, the settings and the verdict, so that the verdict is always that of the other two.
/* global Editor, faults, markAnswer, readSettings, SettingsError, showReplay, updateGoals, wording */
'use strict';
{
  const STORAGE_KEY = 'hanoi-checker';
  const MAX_FILE_BYTES = 64 * 2 ** 20;
  /** How many of a text's last lists are offered. */
  const MAX_LISTS = 200;
  /** A text longer than this is marked only once the typing pauses. */
  const LONG_TEXT = 100_000;
  const TYPING_PAUSE_MS = 300;
  /** How long marking may keep the page from painting and taking input. */
  const SLICE_MS = 60;

  const find = (selector) => document.querySelector(selector);
  const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  const form = find('form');
  const fields = form.elements;
  const picker = find('[type=file]');
  const editor = new Editor(find('#editor'), (isTyping) => onNewText('', isTyping));
  let running;

  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    // These decide which lists a text has.
    if (['pattern', 'pegNames', 'diskNames'].includes(target.name)) fields.list.value = '';
    if (target.name) check();
  });
  find('#open').addEventListener('click', () => picker.click());
  find('#clear').addEventListener('click', () => {
    editor.text = '';
    onNewText('');
    fields.text.focus();
  });
  picker.addEventListener('change', async () => {
    await openFiles([...picker.files]);
    picker.value = '';
  });
  for (const type of ['dragover', 'drop']) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') openFiles([...event.dataTransfer.files]);
    });
  }
  addEventListener('pagehide', store);
  restore();
  check();

  function onNewText(source, isTyping = false) {
    find('#source').textContent = source;
    find('#file-problem').textContent = '';
    fields.list.value = '';
    check(isTyping);
  }

  async function check(isTyping = false) {
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    const { text } = editor;
    let lastBreath = performance.now();
    const breathe = async (ms = 0) => {
      if (ms || performance.now() - lastBreath > SLICE_MS) {
        await wait(ms);
        lastBreath = performance.now();
      }
      signal.throwIfAborted();
    };

    updateGoals();
    // For a short text this is replaced before it is ever painted.
    showVerdict({ outcome: 'busy', heading: 'Marking…' });
    try {
      if (text.length > LONG_TEXT) await breathe(isTyping ? TYPING_PAUSE_MS : SLICE_MS);
      const settings = readSettings();
      if (!settings) {
        showNothing('empty', 'Which puzzle was set?', 'Please fill in “Disks” above.');
        return;
      }
      if (!text.trim()) {
        showNothing('empty', 'No answer yet', 'The verdict appears here as you paste or type.');
        return;
      }
      const marking = await markAnswer(text, settings, breathe);
      await breathe();
      show(text, marking, settings, isTyping);
    } catch (error) {
      if (signal.aborted) return;
      const heading = 'Not marked: check the settings';
      if (error instanceof SettingsError) {
        revealField(error.field);
        showNothing('unreadable', heading, error.message, error.offers);
      } else if (error.name === 'BoardError') {
        revealField(error.option);
        showNothing('unreadable', heading, faults.explain(error));
      } else {
        showNothing('unreadable', 'Not marked', 'The checker failed on this text.');
        throw error;
      }
    }
  }

  /** Opens “More settings” where a message sends the user to a field in there. */
  function revealField(name) {
    if (fields[name]?.closest('details')) find('details').open = true;
  }

  /** For each offer's label, the action that sets its field. */
  function actionsFor(offers) {
    const accept = ({ field, value }) => {
      fields[field].value = value;
      // The button is about to go, and must not take the keyboard's place with it.
      find('#verdict').focus({ preventScroll: true });
      check();
    };
    return Object.fromEntries(offers.map((offer) => [offer.label, () => accept(offer)]));
  }

  function show(text, marking, settings, isTyping) {
    const { verdict, names, span, lists } = marking;
    const { lines, error } = verdict;
    const { offers = [], ...words } = wording.describe(marking, settings);
    const line = error?.line ?? lines?.[0];
    const reveal = () => line && editor.reveal(Editor.lineStart(text, line));
    const actions = actionsFor(offers);
    if (error?.line) {
      actions[`Show line ${line}`] = () => {
        reveal();
        find('#editor').scrollIntoView({ block: 'nearest' });
      };
    }
    revealField(error?.option);

    showVerdict({ ...words, actions });
    offerLists(text, lists);
    updateGoals(names);
    editor.mark({ lines, fault: error?.line, span });
    if (!isTyping) reveal();
    showReplay(verdict, names, settings.goals);
  }

  function showNothing(outcome, heading, detail, offers = []) {
    showVerdict({ outcome, heading, detail, actions: actionsFor(offers) });
    offerLists('', []);
    editor.mark({});
    showReplay();
  }

  function showVerdict({ outcome, heading, detail = '', actions = {}, facts = {} }) {
    form.dataset.outcome = outcome;
    find('#verdict h2').textContent = heading;
    find('#detail').textContent = detail;
    find('#actions').replaceChildren(
      ...Object.entries(actions).map(([textContent, onclick]) =>
        create('button', { type: 'button', className: 'quiet', textContent, onclick }),
      ),
    );
    find('dl').replaceChildren(
      ...Object.entries(facts).flatMap(([term, fact]) =>
        fact ? [create('dt', { textContent: term }), create('dd', { textContent: fact })] : [],
      ),
    );
  }

  function offerLists(text, lists) {
    const chosen = fields.list.value;
    const options = [...lists.entries()].slice(-MAX_LISTS);
    // The lists are in order, so each search for a line goes on from the last.
    let [offset, line] = [0, 1];
    const choices = options.map(([index, { lines }]) => {
      offset += Editor.lineStart(text.slice(offset), lines[0] - line + 1);
      line = lines[0];
      const [beginning] = text.slice(offset, offset + 40).split('\n');
      return new Option(`${wording.describeLines(lines)}: ${beginning.trim()}`, index);
    });
    fields.list.replaceChildren(new Option(`The answer, of ${lists.length} lists`, ''), ...choices);
    fields.list.value = chosen;
    if (!fields.list.value) fields.list.value = '';
    find('#lists').hidden = lists.length < 2 && !fields.list.value;
  }

  async function openFiles([file, ...others]) {
    if (!file) return;
    const refuse = (why) =>
      (find('#file-problem').textContent = `${why} The text below is unchanged.`);
    if (others.length) return refuse('Please open one file at a time.');
    if (file.size > MAX_FILE_BYTES) return refuse(`“${file.name}” is larger than 64 MB.`);
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return refuse(`“${file.name}” could not be read.`);
    const [first, second] = new Uint8Array(buffer);
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[[first, second]];
    // Without a byte order mark, UTF-16 shows as a NUL beside each letter.
    const text = new TextDecoder(encoding).decode(buffer).replaceAll('\0', '');
    // eslint-disable-next-line no-control-regex -- Pictures and documents are full of these.
    if (/^%PDF|[\x01-\x06]/.test(text.slice(0, 1000))) {
      return refuse(`“${file.name}” is no text file. Please save the moves as plain text.`);
    }
    editor.text = text;
    onNewText(file.name);
  }

  /** Keeps the work for Back and for a reload. */
  function store() {
    const text = editor.isSample ? undefined : editor.text;
    try {
      sessionStorage.removeItem(STORAGE_KEY);
      const settings = Object.fromEntries(new FormData(form));
      sessionStorage.setItem(
        STORAGE_KEY,
        JSON.stringify({ text, settings, source: find('#source').textContent }),
      );
    } catch {
      // The storage is blocked, or too small for the text. The page then starts afresh.
    }
  }

  function restore() {
    let stored;
    try {
      stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    } catch {
      // As above.
    }
    const { text, settings = {}, source = 'An example' } = stored ?? {};
    if (text !== undefined) editor.text = text;
    find('#source').textContent = source;
    // This choice is named once the text is marked.
    fields.list.add(new Option('', settings.list ?? ''));
    for (const [name, value] of Object.entries(settings).filter(([, value]) => value)) {
      fields[name].value = value;
      revealField(name);
    }
    updateGoals(undefined, settings.goalPeg);
  }
}
