// The test runner's half of input.ts: it drives the browser from outside, so events are trusted.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const VIEWPORT = { width: 800, height: 600 };
const DOWNLOAD_TIMEOUT = 10_000;

/** The input devices of one page. Each public method is a command of input.ts. */
class Devices {
  #page;
  #folder;
  #buttons = new Set();
  #keys = new Set();
  #fingers = new Map();
  #devtools;
  #fileChooser;
  #downloads;

  constructor(page, folder) {
    this.#page = page;
    this.#folder = folder;
  }

  mouseMove({ x, y }, steps) {
    return this.#page.mouse.move(x, y, { steps });
  }

  mouseDown(button) {
    this.#buttons.add(button);
    return this.#page.mouse.down({ button });
  }

  mouseUp(button) {
    this.#buttons.delete(button);
    return this.#page.mouse.up({ button });
  }

  click({ x, y }, button, count) {
    return this.#page.mouse.click(x, y, { button, count });
  }

  wheel(deltaX, deltaY) {
    return this.#page.mouse.wheel({ deltaX, deltaY });
  }

  async keyDown(key) {
    await this.#page.keyboard.down(key);
    this.#keys.add(key);
  }

  keyUp(key) {
    this.#keys.delete(key);
    return this.#page.keyboard.up(key);
  }

  async press(chord) {
    for (const key of chord) await this.keyDown(key);
    for (const key of chord.toReversed()) await this.keyUp(key);
  }

  type(text) {
    return this.#page.keyboard.type(text);
  }

  async touchStart(id, { x, y }) {
    this.#fingers.set(id, await this.#page.touchscreen.touchStart(x, y));
  }

  touchMove(id, { x, y }) {
    return this.#fingers.get(id).move(x, y);
  }

  async touchEnd(id) {
    await this.#fingers.get(id).end();
    this.#fingers.delete(id);
  }

  setViewport(width, height) {
    return this.#page.setViewport({ width, height });
  }

  // Puppeteer's own `emulateMediaFeatures` does not know `forced-colors`.
  async emulateMedia(media) {
    this.#devtools ??= await this.#page.createCDPSession();
    const features = Object.entries(media).map(([name, value]) => ({ name, value }));
    await this.#devtools.send('Emulation.setEmulatedMedia', { features });
  }

  async countByRole(role, name) {
    return (await this.#page.$$(`aria/${name}[role="${role}"]`)).length;
  }

  async expectFileChooser() {
    this.#fileChooser = this.#page.waitForFileChooser();
    // The test's own failure is the one to report if the chooser never opens.
    this.#fileChooser.catch(() => {});
    // A round trip, so that the browser is intercepting before the test goes on.
    await this.#page.evaluate('0');
  }

  async chooseFile(name, content) {
    const path = join(this.#newFolder(), name);
    writeFileSync(path, typeof content === 'string' ? content : Uint8Array.from(content));
    await (await this.#fileChooser).accept([path]);
  }

  async expectDownload() {
    const downloadPath = (this.#downloads = this.#newFolder());
    const browser = this.#page.browser();
    const { id } = this.#page.browserContext();
    if (browser.cdpSupported === false) {
      const downloadBehavior = { type: 'allowed', destinationFolder: downloadPath };
      await browser.connection.send('browser.setDownloadBehavior', {
        downloadBehavior,
        userContexts: [id],
      });
    } else {
      this.#devtools ??= await this.#page.createCDPSession();
      await this.#devtools.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        downloadPath,
        browserContextId: id,
      });
    }
  }

  async takeDownload() {
    const isPartial = (name) => /^\.|\.(crdownload|part)$/.test(name);
    for (const end = Date.now() + DOWNLOAD_TIMEOUT; Date.now() < end; await sleep(20)) {
      const names = readdirSync(this.#downloads);
      if (names.length !== 1 || isPartial(names[0])) continue;
      const text = readFileSync(join(this.#downloads, names[0]), 'utf8');
      // Firefox reserves the name with an empty file.
      if (text) return { name: names[0], text };
    }
    throw new Error('Nothing was downloaded.');
  }

  async reset() {
    for (const key of this.#keys) await this.keyUp(key);
    for (const button of this.#buttons) await this.mouseUp(button);
    for (const id of this.#fingers.keys()) await this.touchEnd(id);
    await this.mouseMove({ x: 0, y: 0 });
    if (this.#devtools) await this.emulateMedia({});
    const { width, height } = this.#page.viewport();
    if (width !== VIEWPORT.width || height !== VIEWPORT.height) {
      await this.#page.setViewport(VIEWPORT);
    }
  }

  #newFolder() {
    return mkdtempSync(join(this.#folder, 'files-'));
  }
}

export function inputPlugin() {
  const devices = new WeakMap();
  let folder;
  return {
    name: 'input',
    serverStart() {
      folder = mkdtempSync(join(tmpdir(), 'hanoi-board-'));
    },
    serverStop() {
      rmSync(folder, { recursive: true, force: true });
    },
    async executeCommand({ command, payload, session }) {
      if (command !== 'input') return undefined;
      const page = session.browser.getPage(session.id);
      if (!devices.has(page)) devices.set(page, new Devices(page, folder));
      const [method, ...values] = payload;
      // The runner takes an empty result to mean that no plugin knew the command.
      return (await devices.get(page)[method](...values)) ?? true;
    },
  };
}
