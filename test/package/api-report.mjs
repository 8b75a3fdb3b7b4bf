// Compares the public API of dist/ with the committed reports. With --update, rewrites them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import ts from 'typescript';
import { entryPoints } from '../../.build/entry-points.mjs';

const REPORTS = resolve('test/package/api');
const update = process.argv.includes('--update');
const silent = { logLevel: 'none', addToApiReportFile: false };

const configs = entryPoints.map(({ game, kind, types }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: { tsconfigFilePath: resolve('.build/tsconfig.dist.json') },
      apiReport: {
        enabled: true,
        reportFileName: `${game}-${kind}`,
        reportFolder: REPORTS,
        reportTempFolder: resolve('coverage/api'),
        // A type that a signature names is part of the contract, whether it is exported or not.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        // Comments are TypeDoc's to check.
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  }),
);

mkdirSync(REPORTS, { recursive: true });
const compilerState = CompilerState.create(configs[0]);
for (const config of configs) {
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback(message) {
      if (message.logLevel === 'info') message.handled = true;
    },
  });
  if (!succeeded) process.exitCode = 1;
}

// Each type that a signature shows must be importable from some entry point.
const reports = configs
  .map(({ reportFilePath }) => readFileSync(reportFilePath, 'utf8'))
  .join('\n');
const declared = [
  ...reports.matchAll(/^(export )?(?:abstract )?(?:class|interface|type) (\w+?)(?:_\d)?\b/gm),
];
const exported = new Set(declared.filter((match) => match[1]).map((match) => match[2]));
const hidden = new Set(declared.map((match) => match[2]).filter((name) => !exported.has(name)));
if (hidden.size) {
  console.error(`No entry point exports these types: ${[...hidden].join(', ')}.`);
  process.exitCode = 1;
}

// Declarations show neither attributes, events, parts nor CSS properties. The manifest does.
const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
const sections = modules
  .flatMap(({ declarations }) => declarations)
  .flatMap((element) =>
    ['attributes', 'events', 'slots', 'cssParts', 'cssProperties'].map((list) =>
      [
        `## ${element.tagName}: ${list}\n`,
        ...element[list].map(({ name }) => `- ${name}`).sort(),
      ].join('\n'),
    ),
  );
compare('markup.api.md', sections.join('\n\n'));

// API Extractor leaves out every block that adds to a module or a global, and the types that it adds to.
const printer = ts.createPrinter({ removeComments: true });
const declarations = readdirSync('dist', { recursive: true })
  .filter((file) => file.endsWith('.d.ts') && !file.startsWith('cjs'))
  .sort()
  .map((file) => ts.createSourceFile(file, readFileSync(`dist/${file}`, 'utf8'), 'es2022', true))
  .flatMap(({ statements }) => [...statements]);
const blocks = declarations.filter(ts.isModuleDeclaration);
const addedTo = blocks.flatMap(({ body }) => body.statements.map(({ name }) => name.text));
const merged = declarations.filter(
  (node) => ts.isInterfaceDeclaration(node) && addedTo.includes(node.name.text),
);
const printed = [...merged, ...blocks].map((node) =>
  printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
);
compare('augmentations.api.md', ['```ts', ...printed, '```'].join('\n'));

function compare(name, report) {
  const path = resolve(REPORTS, name);
  if (update) writeFileSync(path, `${report}\n`);
  if (readFileSync(path, 'utf8') !== `${report}\n`) process.exitCode = 1;
}

console.log(
  process.exitCode
    ? 'The public API differs from its reports. If that is meant, run `npm run api:update`.'
    : 'The API reports are up to date.',
);
