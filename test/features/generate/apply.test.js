import fs from 'node:fs';
import path from 'node:path';
import { aws } from '../../support/aws.js';
import { BOX } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { adopted, generateIn, nested, settings } from './estate.js';

const statesUnder = (folder) => fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.tfstate'));

const resourcesAt = (file) => JSON.parse(fs.readFileSync(file, 'utf8')).resources.length;

test('each state is where its path or its pin says, on S3 and under the repository, also for a destroy', async () => {
  const cloud = await aws();
  const skips = { skip_credentials_validation: true, skip_requesting_account_id: true, skip_metadata_api_check: true };
  const s3 = { bucket: 'states', region: 'us-east-1', use_lockfile: true, use_path_style: true, ...skips };
  const own =
    'terraform {\n  backend "s3" {}\n  required_providers {\n    local = { source = "nobody/local" }\n  }\n}\n';
  const providers = { local: { source: 'registry.terraform.io/hashicorp/local' } };
  const roots = {
    'live/o*': { providers },
    'live/vpc': { backend: { s3 } },
    'live/db': { backend: { s3: { ...s3, key: 'old/db' } } },
  };
  const repo = new Repo({
    ...settings({ backend: { local: { path: 'states' } }, required_version: '>= 1.6', roots }, { gate: 'never' }),
    ...nested(adopted('"queue"')),
    'modules/own/main.tf': `${BOX}${own}`,
    'live/own/terragrunt.hcl': adopted('"own"', { module: 'own' }),
    'live/vpc/terragrunt.hcl': adopted('"vpc"'),
    'live/db/terragrunt.hcl': adopted('"${dependency.vpc.outputs.value}>db"', { reads: ['vpc'] }),
  });
  Object.assign(repo.env, cloud.env);
  expect(await generateIn(repo)).toBe(
    'Wrote terragucci.hcl.\nWarning: git does not ignore the states under states. Add it to .gitignore.',
  );
  fs.appendFileSync(path.join(repo.dir, '.gitignore'), 'states/\n');
  repo.commit();
  expect(await repo.cli('apply', '--all')).toMatchObject({ code: 0 });
  expect(await cloud.kept('live/vpc/terraform.tfstate')).toBe('vpc');
  expect(await cloud.kept('old/db')).toBe('vpc>db');

  const states = path.join(repo.dir, 'states');
  repo.run('terragrunt', 'stack', 'clean');
  repo.commit({ 'live/own': null });
  const destroyed = await repo.cli('apply', '--json');
  expect(destroyed.report.roots).toMatchObject([{ path: 'live/own', action: 'destroy', status: 'applied' }]);
  expect(Object.fromEntries(statesUnder(states).map((file) => [file, resourcesAt(path.join(states, file))]))).toEqual({
    'live/own/terraform.tfstate': 0,
    'live/shop/_terragrunt-stack/queue/terraform.tfstate': 1,
    'live/shop/_terragrunt-stack/inner/_terragrunt-stack/queue/terraform.tfstate': 1,
  });
});
