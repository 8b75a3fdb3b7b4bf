// Copies the examples into the site with all that they load, so that it can be hosted on its own.
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { JSX, Renderer } from 'typedoc';
import { renderTopLinks } from './top-links.mjs';

/** The way back that an example has in the repository. The top links take its place. */
const OWN_LINKS = /<a class="home".*?<\/a>|(?<=<body>\s*)<header>.*?<\/header>/s;

function copyPage(page, site) {
  const root = '../'.repeat(page.split('/').length - 1);
  const addAsset = (file) => {
    copyFileSync(file, join(site, 'assets', basename(file)));
    return `${root}assets/${basename(file)}`;
  };
  const relink = (url) => {
    const file = posix.join(dirname(page), url);
    if (file.startsWith('examples/')) return url;
    return file.startsWith('docs/site/') ? file.replace('docs/site/', root) : addAsset(file);
  };
  const styles = `<link rel="stylesheet" href="${addAsset('docs/typedoc/top-links.css')}" />`;
  const html = readFileSync(page, 'utf8')
    .replace(OWN_LINKS, '')
    .replace(/(?<=(?:src|href)=")\.\.\/[^"]+/g, relink)
    .replace('</head>', `${styles}$&`)
    .replace('<body>', `$&${JSX.renderElement(renderTopLinks(root, 'Examples'))}`);
  writeFileSync(join(site, page), html);
}

/** The examples are where the manual's links expect them. TypeDoc would copy each linked file alone. */
function keepLinks({ readme, documents }) {
  for (const part of [readme, ...documents.map(({ content }) => content)].flat()) {
    if (part.kind === 'relative-link' && /^(\.\.\/)?examples\//.test(part.text)) part.kind = 'text';
  }
}

export function load({ renderer }) {
  renderer.on(Renderer.EVENT_BEGIN, ({ project }) => keepLinks(project));
  renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => {
    cpSync('examples', join(outputDirectory, 'examples'), { recursive: true });
    for (const file of readdirSync('examples', { recursive: true })) {
      if (file.endsWith('.html'))
        copyPage(`examples/${file.replaceAll('\\', '/')}`, outputDirectory);
    }
  });
}
