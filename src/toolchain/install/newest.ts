// Which release to install for a pin such as `1.1`. As with mise it is the newest that fits. A mirror has no list of
// releases and GitHub limits requests for its own, so the server is asked for one next version after another.
import inc from 'semver/functions/inc.js';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { UserError } from '../../lib/errors.js';
import { admits, oldestIn, type Pin, titled } from '../versions/pin.js';
import { type DownloadOptions, isPublished } from './download.js';
import { type Tool, TOOLS } from './fit.js';
import { platformOf, releaseOf } from './release.js';

/** Where the search starts, besides the default release. It saves requests, and no server can talk the choice lower. */
const KNOWN: Record<Tool, string[]> = {
  terragrunt: ['1.0.8'],
  tofu: ['1.9.4', '1.10.10', '1.11.14'],
  terraform: ['1.14.9'],
};

/** These pins take any release without asking for the newest, so they get the default one. */
const INDIFFERENT = ['system', 'latest-allowed'];

const MOST_STEPS = 100;

export async function newestRelease(
  tool: Tool,
  pin: Extract<Pin, { kind: 'loose' }>,
  options: DownloadOptions,
): Promise<string> {
  const { preferred } = TOOLS[tool];
  if (INDIFFERENT.includes(pin.text)) return preferred;
  const isCandidate = async (version: string) =>
    admits(pin, version) && (await isPublished(releaseOf(tool, version, platformOf(process)), options));

  // `obtain` has refused a range without a supported version.
  let newest = maxSatisfying([...KNOWN[tool], preferred], pin.range) ?? oldestIn(tool, pin.range) ?? preferred;
  let steps = 0;
  for (const part of ['major', 'minor', 'patch'] as const) {
    for (let next = inc(newest, part); next !== null && (await isCandidate(next)); next = inc(next, part)) {
      if (++steps > MOST_STEPS) {
        throw new UserError(
          `${pin.source} asks for ${titled(tool, pin)}, but the server claims to have every version. Pin an exact release.`,
        );
      }
      newest = next;
    }
  }
  return newest;
}
