import { suppressedIn } from '../../src/discovery/terragrunt/errors.js';
import { selectDirs } from '../../src/discovery/terragrunt/find.js';
import { filterFor } from '../../src/execution/terragrunt-cli/filter.js';
import { Repo } from '../support/repo.js';
import { workspaceOf } from './open.js';

test('a filter selects a unit that has parentheses in its path, and no other', async () => {
  const wanted = ['a(b)', 'eu (old)', '(x) y/db', 'p ( q r )', 'z(. y)'];
  const others = ['ab', 'eu', 'p ( q  r )'];
  const repo = new Repo(Object.fromEntries([...wanted, ...others].map((name) => [`${name}/terragrunt.hcl`, ''])));
  const selected = await selectDirs(await workspaceOf(repo), wanted.map(filterFor));
  expect(selected).toEqual(new Set(wanted.map((name) => `${repo.dir}/${name}`)));
});

describe("an error in the log of Terragrunt's find", () => {
  const read = (...messages) => suppressedIn(messages, ['/r/a', '/r/a/b', '/r/ab']);

  test('is placed whatever its case', () => {
    const { diagnostics, errors, cyclic } = read(
      'suppressed parsing errors /r/root.hcl:3,1-9: Unknown variable; There is no variable named "x".',
      'Suppressing parse error for /r/a/terragrunt.hcl: could not evaluate all locals\nsecond error',
      'Cycle: cycle detected at path: /r/ab',
      'run_cmd output: [a parse error]',
      'Command output will be suppressed.',
    );
    expect(diagnostics).toMatchObject([{ file: '/r/root.hcl', line: 3 }]);
    expect(Object.fromEntries(errors)).toEqual({ '/r/a': 'could not evaluate all locals' });
    expect([...cyclic]).toEqual(['/r/ab']);
  });

  test.each(['Suppressed parsing errors in /r/a/b/terragrunt.hcl: hunter2', 'Ignoring parse error at /r/a/b: hunter2'])(
    'in an unknown form is a fault of the unit that it names: %s',
    (message) => {
      expect(Object.fromEntries(read(message).errors)).toEqual({ '/r/a/b': expect.stringMatching(/does not know$/) });
    },
  );

  test.each(['Suppressed parsing errors <nil>: hunter2', 'Cycle: hunter2'])(
    'that names no unit stops the run: %s',
    (message) => {
      expect(() => read(message)).toThrow(/^Terragrunt reports an error in a form(?!.*hunter2)/);
    },
  );
});
