// A planned pull request, for the tests whose subject comes after the plan.
import { noteBody } from '../../../src/workflow/publish/notes.js';
import { BOT } from '../../support/notes.js';

/** Leaves the note and the status that a plan job would, and returns the pull request. */
export function planned(github, pull, state = 'success') {
  for (const old of github.comments(pull).filter(({ author }) => author === BOT)) github.deleteComment(old);
  const marker = {
    format: 1,
    directory: '.',
    phase: 'plan',
    head: pull.head,
    run: [1, 1],
    base: pull.base,
    previews: [],
    outdated: null,
  };
  const body = noteBody(marker, () => 'Plans.');
  github.comment(pull, BOT, body);
  github.setStatus(pull.head, 'terragucci/plan', state);
  return pull;
}
