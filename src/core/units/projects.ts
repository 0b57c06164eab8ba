// What the entries of `projects` say of a root.
import { type Project, rootNameOf } from '../../config/projects.js';
import type { Config } from '../../config/schema.js';
import { matcher } from './glob.js';

export function projectOf({ projects }: Config, root: string): Project | undefined {
  return projects.find((entry) => rootNameOf(entry) === root);
}

/** The roots that a word of `depends_on` stands for: by path or glob, else by a `name` that one entry alone has. */
export function rootsNamed(word: string, roots: readonly string[], { projects }: Config, from: Project): string[] {
  const matches = matcher([word]);
  const own = rootNameOf(from);
  const byPath = roots.filter((root) => root === word || (root !== own && matches(root)));
  if (byPath.length > 0) return byPath;
  const named = projects.filter(({ name }) => name === word);
  const sibling = named.filter((entry) => entry.path === from.path);
  return (named.length === 1 ? named : sibling).map(rootNameOf).filter((root) => roots.includes(root));
}
