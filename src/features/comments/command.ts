import { commandsIn, isOverlong, mayHaveCommand, opensWithCommand } from '../../core/gate/comment.js';
import { withCommas, LIMITS } from '../../lib/limits.js';
import { code, table } from '../../report/markdown.js';

const MEANINGS = {
  plan: "Runs this pull request's plan again.",
  apply: 'Resumes a rollout, or applies an open pull request where `apply.when` allows. It approves nothing.',
  approve: 'Approves the wave that has this digest.',
  lock: 'Locks the units that this pull request changes, and their direct dependents.',
  unlock: "Frees this pull request's locks.",
  status: 'Shows what is owed, held and locked.',
  help: 'Shows this table.',
};

type Name = keyof typeof MEANINGS;

export type Command =
  { name: Exclude<Name, 'approve'> } | { name: 'approve'; digits: string } | { name: 'unclear'; why: string };

export const HELP = [
  table(
    ['Comment', 'What it does'],
    Object.entries(MEANINGS).map(([name, meaning]) => [
      code(`/terragucci ${name}${name === 'approve' ? ' DIGEST' : ''}`),
      meaning,
    ]),
  ),
  'A comment takes one command, on a line of its own, from a person with write access. `apply` and `approve` must come first in it.',
];

const isName = (word: string): word is Name => Object.hasOwn(MEANINGS, word);

/** Parses a comment. Null where it has no `/terragucci` command. */
export function commandOf(body: string): Command | null {
  if (isOverlong(body) && mayHaveCommand(body)) {
    const why = `This comment is longer than the limit of ${withCommas(LIMITS.commentCharacters)} characters, so it was not read.`;
    return { name: 'unclear', why: `${why} Write the command alone in a new one.` };
  }
  const [words, ...others] = commandsIn(body);
  if (words === undefined) return null;
  if (others.length > 0) return { name: 'unclear', why: 'This comment has several commands, so none was carried out.' };
  const [name = 'help', ...rest] = words;
  if (!isName(name)) return { name: 'unclear', why: `Unknown command ${code(name)}.` };
  if ((name === 'approve' || name === 'apply') && !opensWithCommand(body)) {
    const why = `${code(name)} counts only at the start of a comment, since text above it may say not to run it.`;
    return { name: 'unclear', why: `${why} Write a new comment that opens with it.` };
  }
  if (name === 'approve') {
    return rest.length > 1
      ? { name: 'unclear', why: '`approve` takes one digest and nothing more, so this approves nothing.' }
      : { name, digits: rest.join() };
  }
  // Arguments are refused: ignoring Atlantis's `-d live/dev` would apply more than was asked for.
  if (rest.length === 0 || name === 'help') return { name };
  return { name: 'unclear', why: `${code(name)} takes no arguments, and was given ${code(rest.join(' '))}.` };
}

export const isDigest = (digits: string) => /^[0-9a-f]{64}$/.test(digits);
