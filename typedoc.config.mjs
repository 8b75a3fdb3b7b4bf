import { OptionDefaults } from 'typedoc';
import { entryPoints } from './.build/entry-points.mjs';
import { topics } from './docs/typedoc/manual.mjs';

/** The manifest reads these, and an element's page shows them from there. */
const ELEMENT_TAGS = ['@attr', '@fires', '@csspart', '@cssprop', '@slot', '@tag'];

export default {
  // The built declarations, which hold nothing that is marked internal.
  entryPoints: ['docs/typedoc/shared.d.ts', ...entryPoints.map(({ types }) => types)],
  tsconfig: 'docs/typedoc/tsconfig.json',
  projectDocuments: topics.flatMap(({ files }) => files),
  sort: ['documents-first', 'kind', 'instance-first', 'alphabetical-ignoring-documents'],
  groupOrder: [
    'Classes',
    'Functions',
    'Interfaces',
    'Type Aliases',
    'Constructors',
    'Properties',
    'Accessors',
    'Methods',
    '*',
  ],
  readme: 'README.md',
  sortEntryPoints: false,
  out: 'docs/site',
  plugin: [
    ...['manual', 'elements', 'links', 'examples', 'theme', 'search-index'].map(
      (name) => `./docs/typedoc/${name}.mjs`,
    ),
  ],
  theme: 'site',
  customCss: 'docs/typedoc/site.css',
  navigation: { includeFolders: false, excludeReferences: true },
  visibilityFilters: {},
  includeHierarchySummary: false,
  hideGenerator: true,
  blockTags: [...OptionDefaults.blockTags, ...ELEMENT_TAGS],
  excludeTags: [...OptionDefaults.excludeTags, ...ELEMENT_TAGS],
  highlightLanguages: [
    ...OptionDefaults.highlightLanguages,
    'csv',
    'jsx',
    'python',
    'r',
    'svelte',
    'vue',
  ],
  excludeExternals: true,
  excludeProtected: true,
  disableSources: true,
  // `npm run lint` checks the types.
  skipErrorChecking: true,
  validation: { notDocumented: true },
  requiredToBeDocumented: ['Class', 'Method', 'GetSignature', 'Function', 'Interface', 'TypeAlias'],
  treatWarningsAsErrors: true,
  logLevel: 'Warn',
};
