// The links at the top of every page, the examples' too.
import { JSX } from 'typedoc';

const h = JSX.createElement;
const PARTS = {
  Manual: 'index.html',
  Reference: 'modules.html',
  Examples: 'examples/index.html#examples',
};

/** `root` leads from the page to the site's folder, and `current` is the part that the page is in. */
export function renderTopLinks(root, current) {
  const links = Object.entries(PARTS).map(([part, url]) =>
    h('a', { href: root + url, 'aria-current': part === current ? 'true' : undefined }, part),
  );
  return h(
    'nav',
    { class: 'top-links', 'aria-label': 'Site' },
    h('a', { href: `${root}index.html`, class: 'name' }, 'hanoi-board'),
    links,
  );
}
