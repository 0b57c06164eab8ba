import { newestRelease } from '../../src/toolchain/install/download.js';
import { pinOf } from '../../src/toolchain/versions/pin.js';
import { releaseMirror } from '../support/releases.js';
import { scratch } from '../support/repo.js';

let mirror;
beforeAll(async () => {
  mirror = await releaseMirror();
  for (const version of '1.0.1 1.0.8 1.1.3 1.1.4 1.1.5-rc1 1.2.0 1.2.1 1.3.0 1.3.1 2.0.0 2.0.1'.split(' ')) {
    mirror.terragrunt(version);
  }
});

const resolve = (text, { url } = mirror) =>
  newestRelease('terragrunt', pinOf(text, 'mise.toml'), { mirror: { url }, scratch: scratch() });

test.each([
  ['1.0', '1.0.8'],
  ['1.1', '1.1.4'],
  ['prefix:1.1', '1.1.4'],
  ['1.2', '1.2.1'],
  ['1', '1.3.1'],
  ['latest', '2.0.1'],
  ['~> 1.1.0', '1.1.4'],
  ['>= 1.1, < 1.3', '1.2.1'],
  ['<= 1.0.1', '1.0.1'],
  ['system', '1.1.3'],
])('the pin %j installs %s', async (text, version) => {
  expect(await resolve(text)).toBe(version);
});

test('a mirror that denies access to what it lacks, or has a page for it, has no newer release', async () => {
  const other = await releaseMirror();
  const list = (version) => `/gruntwork-io/terragrunt/releases/download/v${version}/SHA256SUMS`;
  other.files.set(list('1.2.0'), (response) => response.writeHead(403).end());
  other.files.set(list('1.1.4'), '<html>Not found</html>');
  expect(await resolve('1', other)).toBe('1.1.3');
});

test('a server that answers for every version is refused', async () => {
  const other = await releaseMirror();
  const list = other.files.get(other.terragrunt('1.1.3').replace(/[^/]+$/, 'SHA256SUMS'));
  other.files.get = () => list;
  await expect(resolve('1.1', other)).rejects.toThrow('claims to have every version');
});
