import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importBoundaries } from './.build/import-boundaries.mjs';

const DOM_SOURCE = ['src/{element,jspsych}/**/*.ts', 'src/*/{element,lite}/**/*.ts'];
// The last two exist in Node, but not in every version that the package supports.
const browserOnlyGlobals = Object.keys(globals.browser)
  .filter((name) => !(name in globals['shared-node-browser']))
  .concat('navigator', 'localStorage');

const CAST = ':matches(TSAsExpression, TSTypeAssertion)';
const OWN_STATEMENT = 'ExpressionStatement > *, ForStatement > .init, ForStatement > .update';
/** Selects a node whose child is `[x, y]`, also under `as const` or `satisfies`. */
const hasList = (child) =>
  `:matches([${child}.type="ArrayExpression"], [${child}.expression.type="ArrayExpression"])`;

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'docs/site', 'test/fixtures']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['{examples,docs}/**/*.js', 'test/{bench,package}/**/*.{js,mjs}'],
    languageOptions: { globals: globals.browser },
  },
  // Browsers load no modules from file://.
  { files: ['examples/**/*.js'], languageOptions: { sourceType: 'script' } },
  {
    files: ['test/**/*.ts'],
    extends: [ts.configs.recommended],
    // Chai asserts through getters: `expect(board).to.exist`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'import-boundaries': importBoundaries } } },
    rules: {
      'local/import-boundaries': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // The public functions check what plain JavaScript passes, whatever the types promise.
      '@typescript-eslint/no-unnecessary-condition': 'off',
      // Both forbid an assertion that the author spelled out, and leave only a longer way to say it.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // Positions and moves are ASCII, where spreading a text into characters is safe.
      '@typescript-eslint/no-misused-spread': ['error', { allow: ['string'] }],
    },
  },
  {
    // One assignment a line, and no cast that tells the checker something untrue.
    files: ['src/**/*.ts'],
    rules: {
      'no-cond-assign': ['error', 'always'],
      'no-multi-assign': 'error',
      'no-return-assign': ['error', 'always'],
      'no-sequences': ['error', { allowInParentheses: false }],
      'one-var': ['error', 'never'],
      'no-restricted-syntax': [
        'error',
        {
          selector: `${CAST} > TSNeverKeyword.typeAnnotation`,
          message: 'Instead of `as never`, use a type that is true or a function that checks it.',
        },
        {
          selector: [
            `${CAST} > TSLiteralType.typeAnnotation`,
            `${CAST} > TSUnionType.typeAnnotation > TSLiteralType`,
          ].join(),
          message: 'Instead of a cast to a literal, use a type that is true or check the value.',
        },
        {
          selector: [
            `VariableDeclarator[id.type="ArrayPattern"]${hasList('init')}`,
            `AssignmentExpression[left.type="ArrayPattern"]${hasList('right')}`,
          ].join(),
          message: 'Write one assignment a line. Swap through a temporary.',
        },
        {
          selector: `AssignmentExpression:not(${OWN_STATEMENT})`,
          message: 'Assign in a statement of its own, then use the variable.',
        },
        {
          // `no-sequences` lets these through.
          selector: 'ForStatement > SequenceExpression:matches(.init, .update)',
          message: 'Step one variable in the head of a loop, and the others in its body.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: DOM_SOURCE,
    rules: {
      'no-restricted-globals': [
        'error',
        {
          globals: [...new Set(browserOnlyGlobals)].map((name) => ({
            name,
            message: 'Only the elements know the DOM.',
          })),
          checkGlobalObject: true,
        },
      ],
    },
  },
  {
    // A tag takes the members of its game and its features from interfaces, and `equip` adds them.
    files: ['src/*/element/*-{board,lite}.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  {
    files: DOM_SOURCE,
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    plugins: { 'lit-a11y': litA11y },
    rules: litA11y.configs.recommended.rules,
  },
);
