import type { Parser } from 'web-tree-sitter' with { 'resolution-mode': 'import' };

export function createParser(): Promise<Parser>;
