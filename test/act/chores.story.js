// The chores in the chained workflow, whose job `comment` leaves what needs the cloud to the later jobs.
import { act, example, WORKFLOW } from '../support/act.js';
import { aws } from '../support/aws.js';
import { CHANGE, ESTATE, walkThrough } from '../support/chores.js';
import { startGitHub } from '../support/github.js';
import { repoOfRoots } from '../support/plain-roots.js';
import { runAction } from '../support/runner.js';

test('each chore is held, approved and carried out where it was asked for', async () => {
  const cloud = await aws({ versioned: true });
  // The estate has few waves, and the job `rest` takes those after the first.
  const workflow = example('chained.yml')
    .replace(/ {2}wave-2:[^]*?\n\n/, '')
    .replace('[wave-1, wave-2]', 'wave-1');
  const repo = repoOfRoots({ ...ESTATE, [WORKFLOW]: workflow });
  Object.assign(repo.env, cloud.env, { NO_PROXY: 'github.localhost' });
  const github = await startGitHub(repo.withOrigin());
  const run = async (event, { isRefused = false } = {}) => {
    const { code, text } = await act(github, event);
    if (code !== Number(isRefused)) throw new Error(text);
  };
  const pull = github.openPullRequest(CHANGE);
  const issue = github.openIssue({ title: 'Incident', author: 'writer' });
  const follow = () =>
    run(pull.state === 'open' ? github.events.pullRequest(pull) : github.events.dispatch({ 'started-for': 'resume' }));
  const host = {
    say: (thread, text, options) => run(github.events.comment(github.comment(thread, 'writer', text)), options),
    async dispatch(chore) {
      await run(github.events.dispatch({ chore, all: 'false' }));
      if (chore.startsWith('thaw')) await follow();
    },
    // The merge only sets the scene, so one step does it. chained.story.js takes a merge through the workflow.
    async merge() {
      expect(await runAction(github, github.merge(pull), 'root')).toMatchObject({ code: 0 });
    },
    follow,
    bodies: (thread) => github.comments(thread).map(({ body }) => body),
    isOpen: ({ state }) => state === 'open',
  };
  github.startRun(github.events.pullRequest(pull, 'opened')).status = 'completed';
  await walkThrough(['apply', 'unlock'], host, { repo, cloud, pull, issue });
}, 850_000);
