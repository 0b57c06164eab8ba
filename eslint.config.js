import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PURE = ['estate', 'plan', 'gate', 'report'];
const IMPURE = ['entry', 'pipeline', 'tools', 'ledger', 'forge'];

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default defineConfig(
  { ignores: ['dist/', '.build/', '.tools/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.{ts,cts}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  forbid(['src/pipeline/**'], ['**/entry/*'], 'Imports point inward.'),
  forbid(['src/{config,tools,ledger,forge}/**'], ['**/entry/*', '**/pipeline/*'], 'Imports point inward.'),
  forbid(
    PURE.map((folder) => `src/${folder}/**`),
    [...IMPURE.map((folder) => `**/${folder}/*`), 'node:fs*', 'node:child_process', 'node:http*', '@actions/*'],
    'This folder is pure: it touches no process, file or network.',
  ),
);
