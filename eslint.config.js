import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const INEXACT_MATH =
  'random pow exp expm1 log log2 log10 log1p hypot cbrt sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh';
const SAME_EVERYWHERE = 'The rules must give the same result, bit for bit, on every engine.';

export default defineConfig(
  globalIgnores(['dist', '.state', '.wrangler', 'test-results', '**/*.generated.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['web/**', 'test/browser/**', 'test/smoke/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{sim,data,protocol,room-object,directory-object,worker,web,cli,bench,tools}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['sim/**', 'data/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'fetch', 'process', 'console'].map(
          (name) => ({ name, message: SAME_EVERYWHERE }),
        ),
      ],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_EVERYWHERE,
        })),
        { property: 'localeCompare', message: SAME_EVERYWHERE },
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: SAME_EVERYWHERE }],
    },
  },
  {
    files: ['room-object/**', 'directory-object/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['setTimeout', 'setInterval'].map((name) => ({
          name,
          message: 'A timer keeps the object awake. Store a deadline instead.',
        })),
      ],
    },
  },
);
