// Terragrunt 1.1 makes the files of a fetched module hard links into a store under the test's HOME.
import fs from 'node:fs';
import path from 'node:path';
import { BOX, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { testOn } from '../../support/tool-versions.js';
import { drive, hook, kinds, live } from './drive.js';

const DELIVERS = `${BOX}resource "terraform_data" "deliver" {
  provisioner "local-exec" { command = "cp page.txt $STATES/\${var.value}.txt" }
}
`;
const LOCK = '# The lock file of the module.\n';

testOn({ terragrunt: '>=1.1' })(
  'fetched files are not saved with a plan, and no saved file changes the store',
  async () => {
    const catalog = new Repo({
      '.gitignore': '',
      'modules/site/main.tf': DELIVERS,
      'modules/site/page.txt': 'fetched',
      'modules/site/.terraform.lock.hcl': LOCK,
    });
    const fetching = (name, terraform = '') =>
      unit(`"${name}"`, { terraform }).replace(
        /source = .*/,
        `source = "git::file://${catalog.dir}//modules/site?ref=main"`,
      );
    const builds = hook(
      'before',
      ['plan'],
      'rm page.txt && printf built >page.txt && echo "# More." >lock && cat .terraform.lock.hcl >>lock && mv -f lock .terraform.lock.hcl',
    );
    const repo = new Repo(
      live({ built: fetching('built', builds), plain: fetching('plain'), third: fetching('third') }),
    ).withOrigin();
    // Each later unit links to the files of those before it.
    const first = await drive(repo, { env: { TG_PARALLELISM: '1' } });
    const planned = await first.plan(['built', 'plain', 'third']);
    expect(kinds(planned)).toEqual({ built: 'planned', plain: 'planned', third: 'planned' });
    const linked = (name) => path.join(planned.plain.workingDirectory, name);
    expect(fs.statSync(linked('page.txt')).nlink).toBeGreaterThan(2);

    const { contents } = JSON.parse(fs.readFileSync(path.join(first.plans, 'plans.json'), 'utf8'));
    const saved = contents.units.flatMap((each) => each.files.map((file) => `${each.path} ${file.path}`));
    expect(saved).toEqual(['live/built modules/site/page.txt']);

    const second = await drive(repo.clone());
    expect(kinds(await second.apply(['built', 'plain'], first.plans))).toEqual({ built: 'applied', plain: 'applied' });
    const delivered = (name) => fs.readFileSync(path.join(repo.env.STATES, `${name}.txt`), 'utf8');
    expect(delivered('built')).toBe('built');
    expect(delivered('plain')).toBe('fetched');
    const blobs = path.join(repo.home, '.cache/terragrunt/cas/store/blobs');
    expect(
      repo
        .run('grep', '-rlE', '^fetched$|^built$|^# More', blobs)
        .split('\n')
        .map((file) => fs.readFileSync(file, 'utf8')),
    ).toEqual(['fetched']);
  },
);

testOn({ terragrunt: '>=1.1' })('a plan of a source in the store applies from another checkout', async () => {
  const repo = new Repo({
    'catalog/app/terragrunt.hcl': unit('"app"', { terraform: 'update_source_with_cas = true' }).replace(
      /source = .*/,
      'source = "../..//modules/box"',
    ),
    'live/terragrunt.stack.hcl': 'unit "app" {\n  source = "..//catalog/app"\n  path = "app"\n}\n',
  }).withOrigin();
  const app = '.terragrunt-stack/app';
  const first = await drive(repo);
  expect(Object.values(kinds(await first.plan([app])))).toEqual(['planned']);
  const second = await drive(repo.clone());
  expect(Object.values(await second.apply([app], first.plans))).toMatchObject([{ kind: 'applied' }]);
  expect(repo.kept(`live/${app}`)).toBe('app');
});
