import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'coverage', 'training/work', '.venv'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], extends: [typescript.configs.recommended], languageOptions: { globals: globals.jest } },
  { files: ['test/**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{src,scripts,training,bench}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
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
