// What the stories that act runs have in common.
import { act, example, WORKFLOW } from '../act.js';
import { startGitHub } from '../github.js';
import { BOX } from '../hcl.js';
import { Repo } from '../repo.js';

/** A deployed, formatted repository that has one of the example workflows, if `released` with the short names. */
export async function beginStory(workflow, files, secrets, { released = false, moreJobs = '' } = {}) {
  const text = released
    ? example(workflow).replaceAll('terragucci/terragucci/actions/', 'terragucci/')
    : example(workflow);
  const repo = new Repo({ 'modules/box/main.tf': BOX, ...files, [WORKFLOW]: text + moreJobs });
  repo.run('terragrunt', 'hcl', 'fmt');
  repo.commit();
  const github = await startGitHub(repo.deploy().withOrigin());

  /** Runs the workflow, and expects exactly the jobs `green` and `red`. */
  async function run(event, green, red = [], { reviewer } = {}) {
    const result = await act(github, event, { secrets, reviewer });
    const expected = [...green.map((job) => [job, 'success']), ...red.map((job) => [job, 'failure'])];
    try {
      expect(result.jobs).toEqual(Object.fromEntries(expected));
      // act also ends on a fault of the workflow, with the jobs so far all green.
      expect(result.code).toBe(red.length > 0 ? 1 : 0);
    } catch (error) {
      throw new Error(`${error.message}\n${result.text}`, { cause: error });
    }
    return result;
  }

  /** The command that terragucci asked for last. */
  function asked(pull) {
    const command = /\/terragucci approve [0-9a-f]{12,64}/;
    const own = github.comments(pull).filter(({ author, body }) => author.endsWith('[bot]') && command.test(body));
    const newest = own.toSorted((one, other) => one.updatedAt.localeCompare(other.updatedAt)).at(-1);
    return command.exec(newest.body)[0];
  }

  return {
    repo,
    github,
    run,
    asked,
    say: (pull, user, text) => github.events.comment(github.comment(pull, user, text)),
    states: (commit) => Object.values(github.statuses(commit)).map(({ state }) => state),
    /** A file of the repository with one text replaced, as `files` of a commit. */
    edited: (file, from, to) => ({ [file]: `${github.origin.git('show', `main:${file}`).replace(from, to)}\n` }),
  };
}
