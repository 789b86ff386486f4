import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'coverage', 'training/work', '.venv', 'web/src/api/schema.d.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], extends: [typescript.configs.recommended], languageOptions: { globals: globals.jest } },
  { files: ['test/**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{src,scripts,training,bench}/**/*.ts', 'web/src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['graphiql/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/src/(?!domain/|export/spreadsheetText$)',
              message: 'The explorer reads through GraphQL, and shares only rules without I/O.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/domain/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['../*'] }] },
  },
  {
    files: ['src/extraction/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['**/graph/*', '**/schema/*', 'neo4j-driver', 'graphql'] }],
    },
  },
);
