import { countsOf } from '../../../src/core/plan/plan.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { testOn } from '../../support/tool-versions.js';
import { drive, kinds, live } from './drive.js';

const KEPT = `variable "value" {}
resource "terraform_data" "box" {
  input            = var.value
  triggers_replace = var.value
  lifecycle { destroy = false }
}
resource "terraform_data" "other" {}
`;

testOn({ tofu: '>=1.12.4' })('a resource with destroy = false is replaced, and forgotten by a destroy', async () => {
  const keeping = (value) => live({ a: unit(value, { module: 'kept' }) });
  const repo = new Repo({ 'modules/kept/main.tf': KEPT, ...keeping('"old"') }).deploy();
  repo.commit(keeping('"new"'));
  const run = await drive(repo);
  expect(countsOf((await run.plan(['a'])).a.plan)).toMatchObject({ replace: 1, delete: 0 });
  expect(kinds(await run.apply(['a']))).toEqual({ a: 'applied' });
  expect(repo.kept('live/a')).toBe('new');

  expect(countsOf((await run.plan(['a'], 'destroy')).a.plan)).toMatchObject({ forget: 1, delete: 1 });
  expect(kinds(await run.apply(['a']))).toEqual({ a: 'applied' });
  expect(repo.kept('live/a')).toBeUndefined();
});
