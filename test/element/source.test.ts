import { expect, oneEvent } from '@open-wc/testing';
import type { FullElement } from '../../src/element/features/full-element.js';
import { describeOnFullTags, smoke } from './drivers.js';
import { create, pause, record, setAttributes, show, status } from './support.js';

const urlOf = (text: string) => URL.createObjectURL(new Blob([text]));

describeOnFullTags('getting its game', (game) => {
  const otherPicture = () => game.pictureOf(game.createOtherBoard());
  const realFetch = window.fetch;
  afterEach(() => (window.fetch = realFetch));

  it('starts from the first of board, stored game, log, src and setup', async () => {
    const counts = [];
    for (let first = 0; first < 5; first++) {
      const element = game.make();
      localStorage.setItem('key', game.jsonAfter(3));
      const origins = [
        () => (element.board = game.boardAfter(4)),
        () => (element.storageKey = 'key'),
        () => (element.log = game.jsonAfter(2)),
        () => (element.src = urlOf(game.jsonAfter(1))),
      ];
      for (const give of origins.slice(first)) give();
      const loaded = first === 3 && oneEvent(element, 'board-change');
      await show(element);
      await loaded;
      counts.push(element.board.moveCount);
    }
    expect(counts).to.deep.equal([4, 3, 2, 1, 0]);
  });

  smoke('lets the latest change win after the start', async () => {
    const element = await game.mount({ log: game.jsonAfter(1) });
    const changes = record(element, 'board-change');
    setAttributes(element, game.otherSetup);
    expect(await game.seen(element)).to.deep.equal(otherPicture());
    element.board = game.boardAfter(3);
    element.log = game.boardAfter(2).toLog();
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
    expect(changes).to.deep.equal([{ cause: 'new' }, { cause: 'load' }]);
  });

  it('keeps the game when an attribute is set to the value that it has', async () => {
    const element = await game.mount();
    await game.play(element);
    setAttributes(element, game.setup);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  it('keeps the game and its replay when a framework hands over the same again', async () => {
    const element = await game.mount();
    element.log = game.boardAfter(1).toLog();
    await game.play(element, 2, 1);
    element.log = game.boardAfter(1).toLog();
    const { board } = element;
    expect(board.moveCount).to.equal(2);
    element.board = board;
    element.replayIndex = 1;
    await element.updateComplete;
    element.board = board;
    expect(element.replayIndex).to.equal(1);
  });

  it('stores no game from src before it is played', async () => {
    const element = game.make({ src: urlOf(game.jsonAfter(2)), 'storage-key': 'key' });
    await Promise.all([oneEvent(element, 'board-change'), show(element)]);
    expect([element.board.moveCount, localStorage.length]).to.deep.equal([2, 0]);
  });

  smoke("takes an attribute's string as a property", async () => {
    const element = create<FullElement>(game.tag);
    const camel = (name: string) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    for (const [name, value] of Object.entries({ ...game.otherSetup, loop: '', required: '' })) {
      Object.assign(element, { [camel(name)]: value });
    }
    expect(await game.seen(await show(element))).to.deep.equal(otherPicture());
    expect([element.loop, element.hasAttribute('required')]).to.deep.equal([true, true]);
  });

  it('takes properties that were set before it was defined', async () => {
    const element = new Document().createElementNS('http://www.w3.org/1999/xhtml', game.tag);
    const board = game.boardAfter(3);
    Object.assign(element, { replayIndex: 2, board });
    expect(element.shadowRoot).to.equal(null);
    const upgraded = await show(element as FullElement);
    expect(upgraded.board).to.equal(board);
    expect(await game.seen(upgraded)).to.deep.equal(game.pictureAfter(2));
  });

  it('shows one board in two elements, both of which follow', async () => {
    const [one, other] = [await game.mount(), await game.mount()];
    other.board = one.board;
    await game.play(one);
    expect(await game.seen(other)).to.deep.equal(game.pictureAfter(1));
  });

  const faults: Record<string, [code: string, (element: FullElement) => unknown]> = {
    'a bad setup': ['bad-setup', (element) => setAttributes(element, game.badSetup)],
    'a damaged log': ['bad-log', (element) => (element.log = game.jsonAfter(3).slice(0, -9))],
    'a newer log': [
      'unsupported-version',
      (element) => (element.log = game.jsonAfter(3).replace('"version":1', '"version":2')),
    ],
    'a board that is none': ['bad-setup', (element) => (element.board = {} as never)],
    'a bad pace': ['bad-setup', (element) => element.setAttribute('replay', 'fast')],
    'a missing src': ['load-failed', (element) => (element.src = '/no-such-game.json')],
  };
  for (const [fault, [code, cause]] of Object.entries(faults)) {
    it(`shows and tells ${fault}, and keeps the current game`, async () => {
      const element = await game.mount({ log: game.jsonAfter(2) });
      const told = oneEvent(element, 'board-error');
      cause(element);
      const { error } = (await told).detail;
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
      expect(error.code).to.equal(code);
      expect(status(element)).to.equal(error.message);
    });
  }

  const nonGames = {
    'an empty src': () => ({ src: urlOf('') }),
    'a web page as src': () => ({ src: urlOf('<!doctype html>\n<title>Not found</title>') }),
    'a link that is cut short': () => ({ log: 'hanoi' }),
  };
  for (const [fault, attributesOf] of Object.entries(nonGames)) {
    smoke(`tells the player of ${fault} in plain words, and the page of the reason`, async () => {
      const element = create<FullElement>(game.tag, attributesOf());
      const [{ detail }] = await Promise.all([oneEvent(element, 'board-error'), show(element)]);
      const told = 'This game cannot be read. Its link or its file may be wrong or cut short.';
      await element.updateComplete;
      expect([status(element), detail.error.message === told]).to.deep.equal([told, false]);
      element.readonly = true;
      await element.updateComplete;
      expect(status(element)).to.equal(told);
    });
  }

  it('shows a fault that comes with a change of controls, and tells a bad replay once', async () => {
    const element = await game.mount({ controls: 'new' });
    const errors = record(element, 'board-error');
    setAttributes(element, { ...game.badSetup, controls: 'undo' });
    await element.updateComplete;
    expect(status(element)).to.equal(errors[0].error.message);
    setAttributes(element, { ...game.otherSetup, replay: 'fast' });
    await element.updateComplete;
    expect(errors).to.have.length(2);
  });

  it('lets the latest src win over a slower one', async () => {
    const answers: Record<string, (response: Response) => void> = {};
    window.fetch = (url) => new Promise((resolve) => (answers[url as string] = resolve));
    const element = await game.mount({ src: 'slow' });
    expect(status(element)).to.equal('Loading the game…');
    element.src = 'quick';
    await element.updateComplete;
    answers.quick(new Response(game.jsonAfter(2)));
    await oneEvent(element, 'board-change');
    answers.slow(new Response(game.jsonAfter(4)));
    await pause(50);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
  });

  it('says so where a src stalls', async () => {
    const element = await game.mount();
    const { setTimeout } = window;
    const withoutPatience = (run: () => void) => setTimeout(run);
    window.fetch = (_, options) =>
      new Promise((_, reject) => options!.signal!.addEventListener('abort', reject));
    window.setTimeout = withoutPatience as typeof setTimeout;
    element.src = 'stalled';
    const { detail } = await oneEvent(element, 'board-error');
    window.setTimeout = setTimeout;
    expect(detail.error.code).to.equal('load-failed');
    await element.updateComplete;
    expect(status(element)).to.contain('the server does not answer');
  });

  it('refuses a src that never ends', async () => {
    const megabyte = new Uint8Array(2 ** 20);
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(megabyte) });
    window.fetch = () => Promise.resolve(new Response(endless));
    const element = await game.mount();
    element.src = 'endless';
    expect((await oneEvent(element, 'board-error')).detail.error.code).to.equal('too-large');
  });
});
