import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  barePath,
  DEFAULT_TERRAGRUNT,
  DEFAULT_TOFU,
  PLATFORM,
  releaseMirror,
  saying,
  which,
} from '../support/releases.js';
import { scratch, start } from '../support/repo.js';

const TOOLS = fileURLToPath(new URL('../../scripts/tools.js', import.meta.url));
const SCRIPT = `const { provide } = await import(process.argv[1]);
console.log(JSON.stringify(await provide(process.argv.slice(3), { home: process.argv[2] })));`;

/** Installs a program that says which package it was asked for. */
const MICROMAMBA = `#!/bin/sh
for package; do :; done
name=\${package%=*}
'${which('mkdir')}' -p "$5/bin"
printf '#!/bin/sh\\necho conda %s\\n' "$package" >"$5/bin/\${name#open}"
'${which('chmod')}' +x "$5/bin/\${name#open}"
`;

async function provide(names, mirror, home, more) {
  const env = { TOOLS_MIRROR: mirror.url, TOOLS_SIGNING_KEYS: mirror.key.publicKey, ...more };
  const args = ['--input-type=module', '--eval', SCRIPT, TOOLS, home, ...names];
  const done = await start(process.execPath, args, { env }).done;
  expect(done).toMatchObject({ code: 0 });
  return JSON.parse(done.stdout.trim().split('\n').at(-1));
}

const said = async (script, env) => (await start('sh', ['-c', script], { env }).done).stdout;

test("with no use of micromamba, what PATH lacks comes from the makers' releases, once", async () => {
  const mirror = await releaseMirror();
  mirror.tofu(DEFAULT_TOFU);
  mirror.tofu('1.9.1');
  mirror.hashicorp('terraform-provider-local', '2.9.0', 'provider', 'terraform-provider-local_v2.9.0_x5');
  const home = scratch();
  const PATH = barePath({
    terragrunt: saying('terragrunt version v1.0.2'),
    tofu: saying('OpenTofu v1.6.0'),
    micromamba: '#!/bin/sh\nexit 1\n',
  });
  const names = ['terragrunt', 'tofu', 'OLDER_TOFU', 'terraform-provider-local'];

  const env = await provide(names, mirror, home, { PATH });
  expect(await said('terragrunt; tofu; "$OLDER_TOFU"', env)).toBe(
    `terragrunt version v1.0.2\nOpenTofu v${DEFAULT_TOFU}\nOpenTofu v1.9.1\n`,
  );
  const [added] = env.PATH.split(':');
  expect(fs.readdirSync(added)).toEqual(['tofu']);
  const local = path.join(env.PROVIDER_MIRROR, 'registry.terraform.io/hashicorp/local/2.9.0', PLATFORM);
  expect(fs.readdirSync(local)).toEqual(['terraform-provider-local_v2.9.0_x5']);
  mirror.requests.length = 0;
  expect(await provide(names, mirror, home, { PATH })).toEqual(env);
  expect(mirror.requests).toEqual([]);
});

test("the maker's default release is taken where it can be downloaded, and else conda-forge's older one", async () => {
  const mirror = await releaseMirror();
  mirror.files.set(mirror.tofu(DEFAULT_TOFU).replace(`${PLATFORM}.tar.gz`, 'SHA256SUMS'), (response) =>
    response.destroy(),
  );
  mirror.terragrunt(DEFAULT_TERRAGRUNT);
  const env = await provide(['terragrunt', 'tofu'], mirror, scratch(), { PATH: barePath({ micromamba: MICROMAMBA }) });
  expect(await said('terragrunt; tofu', env)).toBe(
    `terragrunt version v${DEFAULT_TERRAGRUNT}\nconda opentofu=1.11.5\n`,
  );
});

test("the older releases, when asked for, win over PATH and need no request to a maker's host", async () => {
  const mirror = await releaseMirror();
  const env = await provide(['terragrunt', 'tofu'], mirror, scratch(), {
    PATH: barePath({ micromamba: MICROMAMBA, terragrunt: saying('terragrunt version v1.1.3') }),
    TEST_TERRAGRUNT_VERSION: '1.0.6',
    TEST_TOFU_VERSION: '1.11.5',
  });
  expect(await said('terragrunt; tofu', env)).toBe('conda terragrunt=1.0.6\nconda opentofu=1.11.5\n');
  expect(mirror.requests).toEqual([]);
});
