// Serves the built site as a static host would: on its own, and under a path.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { JSDOM } from 'jsdom';
import type { Page } from 'puppeteer-core';
import sirv from 'sirv';

const SITE = 'docs/site';
const PATH = '/some/path';
const serve = sirv(SITE, { dev: true });
const server = createServer((request, response) => {
  if (!request.url!.startsWith(`${PATH}/`)) return void response.writeHead(404).end();
  request.url = request.url!.slice(PATH.length);
  serve(request, response);
})
  .listen(0, '127.0.0.1')
  .unref();
await once(server, 'listening');

export const address = (page: string) =>
  `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}/${page}`;

export const pages = readdirSync(SITE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.html'))
  .map((name) => name.replaceAll('\\', '/'));

const parsed = new Map<string, DocumentFragment>();

/** What a selector finds in a page as it was built, with no script run. */
export function select(page: string, selector: string) {
  if (!parsed.has(page)) parsed.set(page, JSDOM.fragment(readFileSync(`${SITE}/${page}`, 'utf8')));
  return [...parsed.get(page)!.querySelectorAll(selector)];
}

/** Where a link on a page leads, from the site's folder. */
export const targetOf = (link: Element, page: string) =>
  new URL(link.getAttribute('href')!, address(page)).href.replace(address(''), '');

/** TypeDoc hides a page until its sidebar is filled. */
export const untilShown = (page: Page) => page.waitForSelector('.top-links', { visible: true });
