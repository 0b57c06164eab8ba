// The chores on a real Gitea, in the jobs that init writes for it.
import fs from 'node:fs';
import path from 'node:path';
import { run as init, withoutTerragrunt } from '../../features/init/run.js';
import { aws } from '../../support/aws.js';
import { CHANGE, ESTATE, walkThrough } from '../../support/chores.js';
import { startGitea } from '../../support/gitea.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { startJob } from '../../support/runner.js';

const WORKFLOW = '.gitea/workflows/terragucci.yml';
// Only the further steps of ALL_CHORES need a state in S3, and its server is slow to start.
const NEEDS_S3 = Boolean(process.env.ALL_CHORES);
const FILES = NEEDS_S3 ? ESTATE : { ...ESTATE, 'live/my store/main.tf': plainRoot('"store"') };

test('each chore is held, approved and carried out where it was asked for', async () => {
  const [server, cloud] = await Promise.all([
    startGitea({ hearsLedger: false }),
    NEEDS_S3 ? aws({ versioned: true }) : null,
  ]);
  const draft = withoutTerragrunt();
  await init(draft, { forge: 'gitea' });
  const repo = repoOfRoots({ ...FILES, [WORKFLOW]: fs.readFileSync(path.join(draft.dir, WORKFLOW), 'utf8') });
  Object.assign(repo.env, cloud?.env, { NO_PROXY: '127.0.0.1' });
  const site = await server.host(repo);
  const perform = async (name, job, also = () => true) => {
    const event = await site.nextJob((each) => each.name === name && each.job === job && also(each));
    const { code, text } = await startJob(site, event).step('root', { cache: false });
    if (code !== 0) throw new Error(text);
    await event.end();
  };
  const pull = await site.openPullRequest(CHANGE);
  const issue = await site.as('writer', 'POST', '/issues', { title: 'Incident' });
  let merged;
  const host = {
    async say(thread, text) {
      const { id } = await site.comment(thread, 'writer', text);
      await perform('issue_comment', 'apply', ({ payload }) => payload.comment.id === id);
    },
    async dispatch(chore) {
      await site.as('writer', 'POST', '/actions/workflows/terragucci.yml/dispatches', {
        ref: 'main',
        inputs: { chore },
      });
      await perform('workflow_dispatch', 'apply', ({ payload }) => payload.inputs.chore === chore);
    },
    async merge() {
      merged = await site.merge(pull);
      await perform('push', 'apply', ({ sha }) => sha === merged);
    },
    follow: () => perform('workflow_dispatch', merged ? 'apply' : 'plan', ({ ref }) => !merged || ref.endsWith('main')),
    bodies: async ({ number }) => (await site.as('admin', 'GET', `/issues/${number}/comments`)).map(({ body }) => body),
    isOpen: async ({ number }) => (await site.as('admin', 'GET', `/issues/${number}`)).state === 'open',
  };
  await walkThrough(['plan', 'replace', 'freeze', 'byHand'], host, { repo, cloud, pull, issue });
}, 900_000);
