// The edits that hooks and steps make in the checkout, and that a run goes on after.
import { Git } from '../../../src/lib/git/git.js';
import { CheckoutGuard } from '../../../src/workflow/checkout-guard.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';

const CODE = 'modules/box/more.tf';

test('a hook formats the code, writes its README and keeps a log, beside untracked code that no unit reads', async () => {
  const script = `cd "$HOME/infra"; tofu fmt ${CODE}; date | tee -a modules/box/README.md >>deploy.log`;
  const hook = `before_hook "tidy" {\n commands = ["plan"]\n execute = ["sh", "-ec", "eval $TIDY"]\n}`;
  const repo = new Repo({
    'terragucci.yml': 'gate: never\n',
    'live/a/terragrunt.hcl': unit('"a"', { terraform: hook }),
    [CODE]: 'locals {\nname="a b"\n}\n',
    'modules/box/README.md': '',
    'deploy.log': '',
    'notes/README.md': '',
  });
  repo.env.TIDY = script;
  repo.write({ 'notes/draft.tf': '' });
  expect((await repo.cli('apply', '--all')).code).toBe(0);
  expect(repo.kept('live/a')).toBe('a');
  expect(repo.git('diff', '--name-only').split('\n')).toEqual(['deploy.log', 'modules/box/README.md', CODE]);
});

describe('the guard of the checkout', () => {
  async function open(options) {
    const repo = new Repo({ [CODE]: 'locals {\nname="a b"\n}\n', 'page.md': '', 'data.json': '1', 'run.sh': '' });
    const guard = await CheckoutGuard.open(await Git.open(repo.dir, repo.env), repo.first, options);
    await guard.acceptDiscovery({ claimsOn: (file) => (file === 'run.sh' ? [] : [{ verb: 'reads' }]) });
    return { repo, guard };
  }

  test('sees an edit inside a string, of a document or data that is read, and of any script', async () => {
    const { repo, guard } = await open();
    repo.write({ [CODE]: 'locals {\nname="a  b"\n}\n', 'page.md': 'a', 'data.json': '2', 'run.sh': 'true' });
    expect(await guard.changed()).toBe(`data.json, ${CODE}, page.md, run.sh changed`);
  });

  test('leaves the edits in a workflow to its job, but not a move of HEAD', async () => {
    const { repo, guard } = await open({ isWorkflow: true });
    repo.write({ [CODE]: '', 'modules/box/new.tf': '' });
    expect(await guard.changed()).toBeNull();
    repo.commit();
    expect(await guard.changed()).toContain('HEAD moved');
  });
});
