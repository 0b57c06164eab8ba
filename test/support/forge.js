// The product's GitHub client, in the test's process, on a stand-in of its own.
import { gitHub } from '../../src/forge/github.js';
import { ANSWERING, startGitHub } from './github.js';
import { Repo } from './repo.js';

/** `as(permissions, login)` gives a client with another token. */
export async function startForge(repo = new Repo().withOrigin(), options = {}) {
  const github = await startGitHub(repo, options);
  const settings = {
    apiUrl: github.apiUrl,
    repository: github.repository,
    backoffMs: 1,
    signal: new AbortController().signal,
  };
  const as = (permissions, login) => gitHub({ ...settings, token: github.token(permissions, login) });
  return { github, settings, as, forge: as(ANSWERING) };
}
