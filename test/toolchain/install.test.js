import { platformOf, releaseOf } from '../../src/toolchain/install/release.js';
import { whyUnusable, releaseIn } from '../../src/toolchain/tools.js';

test.each([
  ['tofu', 'OpenTofu v1.9.0\non linux_amd64\n', undefined, undefined],
  ['tofu', 'OpenTofu v1.8.11\r\n', undefined, /too old. Install OpenTofu 1.9 or later/],
  ['tofu', 'tenv 4.1.0\nOpenTofu v1.11.5\n', '1.11.5', undefined],
  ['tofu', 'OpenTofu v1.12.0-rc1\n', '1.12.0-rc1', undefined],
  ['terraform', 'Terraform v1.13.9\n', undefined, /Terraform 1.14 or later/],
  ['terraform', 'OpenTofu v1.9.1\n', undefined, undefined],
  ['terraform', 'Terraform v1.15.5\n', '1.14.0', /is version 1.15.5, but terragucci.yml pins 1.14.0 in version/],
  ['terragrunt', 'terragrunt version v0.99.4\n', undefined, /Terragrunt 1.0 or later/],
  ['terragrunt', 'terragrunt version 1.0.6\n', '1.1.3', /pins 1.1.3 in terragrunt.version/],
])('%s that says %j, pinned to %s', (program, output, pinned, reason) => {
  expect(whyUnusable(program, releaseIn(output), pinned)).toEqual(reason && expect.stringMatching(reason));
});

test.each([
  ['terragrunt', 'darwin', 'arm64', 'terragrunt_darwin_arm64'],
  ['tofu', 'linux', 'arm64', 'tofu_1.2.3_linux_arm64.tar.gz'],
  ['terraform', 'darwin', 'x64', 'terraform_1.2.3_darwin_amd64.zip'],
])('the release of %s for %s %s', (tool, platform, arch, file) => {
  expect(releaseOf(tool, '1.2.3', platformOf({ platform, arch })).file).toBe(file);
});

test.each([
  ['win32', 'x64'],
  ['linux', 'arm'],
])('%s %s is refused', (platform, arch) => {
  expect(() => platformOf({ platform, arch })).toThrow('Use a Linux or macOS runner');
});
