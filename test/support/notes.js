// Open pull requests with notes, without the cost of a commit and a plan for each.
import { noteBody } from '../../src/workflow/publish/notes.js';

export const BOT = 'github-actions[bot]';

/** The note of a plan of `units`. With `full` it has the greatest size that a note can have. */
export function noteOf(units, { run = 1, directory = '.', full = false, text = 'Zoë ✓' } = {}) {
  const previews = units.map((path) => [path, null]);
  const marker = { format: 1, directory, phase: 'plan', head: 'a'.repeat(40), run: [run, 1], previews, outdated: null };
  return noteBody(marker, (limit) => (full ? text.padEnd(limit, '.') : text));
}

/** Returns each pull request with its `note`. */
export function openMany(github, count, body) {
  const [head, base] = [github.origin.tip(github.defaultBranch), github.defaultBranch];
  return Array.from({ length: count }, () => {
    const pull = github.openIssue();
    Object.assign(pull, { kind: 'pull', base, head, baseCommit: head, branch: `change-${pull.number}`, fork: false });
    Object.assign(pull, { commits: [], ownCommits: [], draft: false, mergeable: true, mergeCommit: null });
    return Object.assign(pull, { note: github.comment(pull, BOT, body) });
  });
}

export const isOutdated = ({ note }) => note.body.includes('**Outdated.**');
