// The product's GitHub client, in the test's process, on a stand-in of its own.
import { gitHub } from '../../src/forge/github/github.js';
import { ANSWERING, startGitHub } from './github.js';
import { Repo } from './repo.js';

/** `as(permissions, login)` gives a forge with another token, and `connect` gives the CI host beside it. */
export async function startForge(repo = new Repo().withOrigin(), options = {}) {
  const github = await startGitHub(repo, options);
  const settings = {
    apiUrl: github.apiUrl,
    repository: github.repository,
    backoffMs: 1,
    signal: new AbortController().signal,
  };
  const connect = (permissions, login) => gitHub({ ...settings, token: github.token(permissions, login) });
  const as = (permissions, login) => connect(permissions, login).forge;
  return { github, settings, connect, as, ...connect(ANSWERING) };
}
