// The suite runs on more than one release of Terragrunt and OpenTofu. Some tests need the newer ones.
import { execFileSync } from 'node:child_process';
import satisfies from 'semver/functions/satisfies.js';
import { releaseIn, TOOLS } from '../../src/toolchain/tools.js';

const versions = new Map();

/** The release of `terragrunt`, `tofu` or `terraform` on PATH. */
export function versionOf(tool) {
  if (!versions.has(tool)) {
    const env = { ...process.env, CHECKPOINT_DISABLE: '1' };
    const output = execFileSync(tool, ['--version'], { env, encoding: 'utf8', stdio: 'pipe' });
    // conda-forge's Terragrunt does not tell its version, so it counts as the oldest that is supported.
    versions.set(tool, releaseIn(output)?.version ?? TOOLS[tool].oldest);
  }
  return versions.get(tool);
}

/** Whether the tools on PATH are in these ranges, such as `{ terragrunt: '>=1.1' }`. */
export function runsOn(ranges) {
  return Object.entries(ranges).every(([tool, range]) =>
    satisfies(versionOf(tool), range, { includePrerelease: true }),
  );
}

/** `test`, for a test that needs the tools in these ranges. With other releases it is skipped, and named in the log. */
export const testOn = (ranges) => (runsOn(ranges) ? test : skipping(test, ranges));

/** The same for `describe`. The hooks inside a skipped block do not run. */
export const describeOn = (ranges) => (runsOn(ranges) ? describe : skipping(describe, ranges));

function skipping({ skip }, ranges) {
  const needs = Object.entries(ranges).map(([tool, range]) => `${TOOLS[tool].title} ${range}`);
  const naming =
    (declare) =>
    (name, ...rest) => {
      const title = `${name} (needs ${needs.join(' and ')})`;
      // Jest only counts the skipped tests of a run of several files.
      process.stderr.write(`Skipped: ${title}\n`);
      declare(title, ...rest);
    };
  return Object.assign(naming(skip), { each: (table) => naming(skip.each(table)) });
}
