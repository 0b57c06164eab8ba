import { UserError } from '../../lib/errors.js';
import { onPath } from '../../lib/on-path.js';
import { capture } from '../../lib/process.js';
import { install } from './install.js';
import { permitIn } from './permit.js';
import { type Place, shelved } from './places.js';
import { onGitHub, type Platform, platformOf, type Release } from './release.js';

export const CONFTEST = '0.68.0';

export function conftestRelease({ os, arch }: Platform): Release {
  const platform = `${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'amd64' ? 'x86_64' : arch}`;
  return onGitHub('open-policy-agent/conftest', CONFTEST, `conftest_${CONFTEST}_${platform}.tar.gz`, 'checksums.txt');
}

/** The path of conftest: from PATH, else from the tool cache, else, in a job that was set up, its maker's release. */
export async function installConftest(place: Place, permit = permitIn(place.env)): Promise<string> {
  const cached = () => shelved('conftest', place).find(({ version }) => version === CONFTEST)?.file;
  const present = onPath(['conftest'], place)[0] ?? cached();
  if (present !== undefined) return present;
  if (!permit)
    throw new UserError('conftest was not found on PATH, and the policy needs it. Install it and run again.');
  const inspect = async (file: string) => {
    const launch = { cwd: place.dir, env: place.env, signal: place.signal };
    const answer = await capture(file, ['--version'], launch).catch(() => undefined);
    if (answer?.code !== 0)
      throw new UserError(`The download of conftest ${CONFTEST} is of no use: it does not start.`);
  };
  const release = conftestRelease(platformOf(process));
  return install({ program: 'conftest', version: CONFTEST, release, inspect }, place, permit);
}
