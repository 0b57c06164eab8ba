/**
 * What to do after a push with a job's own token. GitHub holds the pull request's runs for a person's approval. Forgejo,
 * Gitea and older releases of GitHub Enterprise Server start none.
 */
export const START_CHECKS =
  'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' +
  'If there are none, close and reopen it.';
