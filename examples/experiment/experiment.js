// The page around the trials: the researcher's list of participants, and the participant's last screen.
/* global initJsPsych, byId, create, COLUMNS, downloadCsv, ParticipantRecord, TRIALS, ranOut, timelineFor */

const addressOf = (participant) => `?${new URLSearchParams({ participant })}`;
const goToWelcome = () => location.replace(location.pathname);

/** Calls `listener` where another tab may have changed a record, also while this page was away. */
function onRecordsChange(listener) {
  addEventListener('storage', listener);
  addEventListener('pageshow', listener);
}

async function run(participant) {
  // The history names the very record, so that neither a reload nor Back revives a deleted one.
  const record = new ParticipantRecord(participant, history.state?.id);
  record.save();
  if (record.isDeleted) return goToWelcome();
  history.replaceState({ id: record.id }, '');
  onRecordsChange(() => {
    record.refresh();
    if (record.isDeleted) goToWelcome();
  });

  // Back may bring the page back as it was left, which is past the try that leaving ended.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && !record.isDeleted && record.trialsDone < TRIALS.length) location.reload();
  });

  const main = document.querySelector('main');
  const stage = byId('stage');
  byId('welcome').hidden = true;
  main.hidden = true;
  stage.hidden = false;
  // Safe mode is about sound and video, and would only warn where the page is opened as a file.
  const jsPsych = initJsPsych({ display_element: stage, override_safe_mode: true });
  await jsPsych.run(timelineFor(jsPsych, record));
  stage.remove();
  main.hidden = false;
  offerResults(record);
}

function askToDelete(record) {
  const trials = `${record.trialsDone} ${record.trialsDone === 1 ? 'trial' : 'trials'}`;
  if (!confirm(`Delete the ${trials} of ${record.participant} from this browser?`)) return;
  record.delete();
  goToWelcome();
}

function offerResults(record) {
  byId('results').hidden = false;
  byId('ran-out').hidden = !ranOut(record.resultOf(TRIALS.length));
  byId('download').addEventListener('click', () => downloadCsv(record));
  byId('delete').addEventListener('click', () => askToDelete(record));
  byId('download').focus();
}

/** Someone may drop out or withdraw, so an unfinished record can be had and deleted too. */
function listItemFor(record) {
  const { participant, trialsDone } = record;
  const name = create('span');
  name.append(
    create('a', { href: addressOf(participant), textContent: participant }),
    `: ${trialsDone} of ${TRIALS.length} trials`,
  );
  const button = (textContent, className, act) =>
    create('button', {
      textContent,
      className,
      ariaLabel: `${textContent} the results of ${participant}`,
      onclick: () => act(record),
    });
  const item = create('li', { className: 'actions' });
  item.append(
    name,
    button('Download', 'download', downloadCsv),
    button('Delete', 'delete', askToDelete),
  );
  return item;
}

function listRecords() {
  byId('records').replaceChildren(...ParticipantRecord.all().map(listItemFor));
}

function welcome() {
  byId('welcome').hidden = false;
  listRecords();
  onRecordsChange(listRecords);
  for (const [name, meaning] of Object.entries(COLUMNS)) {
    byId('columns').append(
      create('dt', { textContent: name }),
      create('dd', { textContent: meaning }),
    );
  }
  document.querySelector('form').addEventListener('submit', (event) => {
    event.preventDefault();
    const participant = byId('participant').value.trim();
    // With the participant in the address, a reload comes back to the same record.
    history.replaceState(null, '', addressOf(participant));
    run(participant);
  });
  byId('participant').focus();
}

// A key that is still held from the last move must not press the next screen's button.
function dropHeldKey(event) {
  if (event.repeat && ['Enter', ' '].includes(event.key)) event.preventDefault();
}
addEventListener('keydown', dropHeldKey, { capture: true });

const named = new URLSearchParams(location.search).get('participant')?.trim();
if (named) run(named);
else welcome();
