// The programs that the tests and the demo run: from PATH where they fit, else through micromamba where it is present,
// else from their makers' releases. What is installed goes into .tools/. Terragrunt and OpenTofu come from their makers
// first, since conda-forge's builds are older. TEST_TERRAGRUNT_VERSION and TEST_TOFU_VERSION ask for one exact release.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { HttpClient } from '@actions/http-client';
import { importSource, ROOT } from './source.js';

const MODULES = ['tools', 'identify', 'install/download', 'install/install', 'install/permit', 'install/release'];
const source = await importSource(...MODULES.map((name) => `toolchain/${name}`));
const { CONFTEST, conftestRelease, fromHashiCorp, onGitHub, platformOf, releaseOf } = source;
const { TOOLS, checkDownloaded, download, isTool, whyUnusable, parseMirror, probe, urlOf } = source;

const platform = platformOf(process);
const { os, arch } = platform;

/** `folder` is where the package puts its program, as conda-forge lays it out. */
const program = (name, conda, version, release) => ({ name, conda, version, folder: 'bin', release: release(version) });
const tool = (name, conda, version = TOOLS[name].preferred) =>
  program(name, conda, version, (v) => releaseOf(name, v, platform));
const provider = (type, version) => ({
  name: `terraform-provider-${type}`,
  conda: `terraform-provider-${type}`,
  version,
  folder: `plugins/registry.terraform.io/hashicorp/${type}/${version}/${os}_${arch}`,
  release: fromHashiCorp(`terraform-provider-${type}`, version, platform),
});

const ACT_PLATFORM = `${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'amd64' ? 'x86_64' : arch}`;
/** age publishes no list of checksums. */
const AGE_SHA256 = {
  'linux-amd64': 'bdc69c09cbdd6cf8b1f333d372a1f58247b3a33146406333e30c0f26e8f51377',
  'linux-arm64': 'c6878a324421b69e3e20b00ba17c04bc5c6dab0030cfe55bf8f68fa8d9e9093a',
  'darwin-amd64': '2b233301ad21ab7b1eabd9ae1198a164005fa4928fcdd745d47c39f8593209d7',
  'darwin-arm64': '01120ea2cbf0463d4c6bd767f99f3271bbed1cdc8a9aa718a76ba1fe4f01998b',
};
const PACKAGES = [
  { ...tool('terragrunt', 'terragrunt'), fallback: '1.0.6' },
  { ...tool('tofu', 'opentofu'), fallback: '1.11.5' },
  tool('terraform', 'terraform'),
  program('act', 'act', '0.2.87', (v) => onGitHub('nektos/act', v, `act_${ACT_PLATFORM}.tar.gz`, 'checksums.txt')),
  program('actionlint', 'actionlint', '1.7.12', (v) =>
    onGitHub('rhysd/actionlint', v, `actionlint_${v}_${os}_${arch}.tar.gz`, `actionlint_${v}_checksums.txt`),
  ),
  program('conftest', 'conftest', CONFTEST, () => conftestRelease(platform)),
  { ...tool('tofu', 'opentofu', '1.9.1'), variable: 'OLDER_TOFU' },
  { name: 'moto_server', conda: 'moto', version: '5.1.22', folder: 'bin', pypi: 'moto[server]' },
  program('gitea', 'gitea', '1.25.5', (v) => {
    const file = `gitea-${v}-${os === 'linux' ? os : 'darwin-10.12'}-${arch}`;
    return onGitHub('go-gitea/gitea', v, file, `${file}.sha256`);
  }),
  program('sops', 'go-sops', '3.13.1', (v) =>
    onGitHub('getsops/sops', v, `sops-v${v}.${os}.${arch}`, `sops-v${v}.checksums.txt`),
  ),
  {
    // sops has age built in. Only making a key takes this program.
    ...program('age-keygen', 'age', '1.3.1', (v) =>
      onGitHub('FiloSottile/age', v, `age-v${v}-${os}-${arch}.tar.gz`, { sha256: AGE_SHA256[`${os}-${arch}`] }),
    ),
    inArchive: 'age',
  },
  { name: 'zizmor', conda: 'zizmor', version: '1.23.1', folder: 'bin', pypi: 'zizmor' },
  // Not a devDependency, which every install from a git URL would fetch.
  { name: 'cdktf', version: '0.21.0', folder: 'bin', npm: ['cdktf-cli@0.21.0', 'cdktf@0.21.0', 'constructs@10'] },
  // It needs Node 24, and carries a copy of GitLab's schema for pipelines.
  { name: 'gitlab-ci-local', version: '4.75.1', folder: 'bin', npm: ['gitlab-ci-local@4.75.1'] },
  { name: 'ssh-keygen', conda: 'openssh', version: '10', folder: 'bin' },
  // GitHub runs actions on Node 24. Without micromamba, the tests run them on the Node that runs the tests.
  { name: 'node', conda: 'nodejs', version: '24.16.0', folder: 'bin', variable: 'ACTIONS_NODE', optional: true },
  provider('local', '2.9.0'),
  provider('archive', '2.8.0'),
  // At 1.3 GB it stays where it is installed, as a mirror of its own.
  { ...provider('aws', '6.46.0'), variable: 'AWS_PROVIDER_MIRROR' },
];

/** Provides the tools of these names, or all, and returns an environment that finds them: by PATH or by `variable`. */
export async function provide(names, { home = path.join(ROOT, '.tools'), env = process.env } = {}) {
  const wanted = PACKAGES.filter(({ name, variable }) => names?.includes(variable ?? name) ?? true);
  const isShared = ({ folder, variable }) => folder !== 'bin' && !variable;
  const providers = wanted.filter(isShared);
  const mirrored = ({ folder }) =>
    env.PROVIDER_MIRROR && fs.existsSync(path.join(env.PROVIDER_MIRROR, path.relative('plugins', folder)));
  const lacking = providers.every(mirrored) ? [] : providers;
  for (const each of wanted) if (!isShared(each) && !(await fits(each, env))) lacking.push(each);

  const provided = { ...env };
  for (const needed of lacking) {
    const each = await chooseRelease(needed, home, env);
    const prefix = prefixOf(each, home);
    const folder = path.join(prefix, each.folder);
    if (!fs.existsSync(`${prefix}.complete`)) await install(each, prefix, env);
    if (each.variable)
      provided[each.variable] = path.join(prefix, each.folder === 'bin' ? `bin/${each.name}` : 'plugins');
    else if (each.folder === 'bin') provided.PATH = [alone(each.name, prefix), provided.PATH].join(path.delimiter);
    else {
      provided.PROVIDER_MIRROR = path.join(home, 'plugins');
      fs.cpSync(folder, path.join(home, each.folder), { recursive: true, force: false });
    }
  }
  return provided;
}

const prefixOf = ({ name, version }, home) => path.join(home, `${name}-${version}`);
const variableFor = (name) => `TEST_${name.toUpperCase()}_VERSION`;
const askedVersion = ({ name, fallback }, env) => (fallback && env[variableFor(name)]) || undefined;
const permitIn = (env) => ({
  mirror: env.TOOLS_MIRROR ? parseMirror(env.TOOLS_MIRROR) : undefined,
  signingKeys: env.TOOLS_SIGNING_KEYS,
});

/** The release that is asked for, else the default one, else conda-forge's where the maker's cannot be downloaded. */
async function chooseRelease(wanted, home, env) {
  const { name, conda, version, fallback } = wanted;
  if (!fallback) return wanted;
  // conda-forge is not asked for a release that it is known to lack.
  const choice = (each) => tool(name, each === fallback ? conda : undefined, each);
  const asked = askedVersion(wanted, env);
  if (asked) return choice(asked);
  const isInstalled = fs.existsSync(`${prefixOf(wanted, home)}.complete`);
  if (isInstalled || !onPath('micromamba', env) || (await canDownload(wanted.release, env))) return choice(version);
  console.error(
    `${name} ${version} cannot be downloaded, so ${fallback} is used. Set ${variableFor(name)} to choose without trying.`,
  );
  return choice(fallback);
}

/** One short attempt. A real download would wait for minutes where there is no network. */
async function canDownload(release, env) {
  const permit = permitIn(env);
  const client = new HttpClient('terragucci', [], { socketTimeout: 3000, allowRedirects: false });
  const headers = permit.mirror?.authorization && { authorization: permit.mirror.authorization };
  const response = await client.head(urlOf(release, release.checksums, permit), headers).catch(() => undefined);
  response?.message.destroy();
  return response !== undefined && response.message.statusCode < 400;
}

/** A directory with that one program. Its own would also put moto's Python, and openssl, in front of the machine's. */
function alone(name, prefix) {
  const directory = path.join(prefix, 'alone');
  const file = path.join(directory, name);
  if (fs.existsSync(file)) return directory;
  fs.mkdirSync(directory, { recursive: true });
  if (isTool(name)) {
    // The tests start these thousands of times. Linux caches a file that was written at once in large pages, and the
    // program starts a seventh sooner for as long as those stay cached.
    fs.writeFileSync(`${file}.${process.pid}`, fs.readFileSync(path.join(prefix, 'bin', name)), { mode: 0o755 });
    fs.renameSync(`${file}.${process.pid}`, file);
  } else fs.symlinkSync(`../bin/${name}`, file);
  return directory;
}

async function fits(wanted, env) {
  const { name, variable, fallback, optional } = wanted;
  if (optional && !onPath('micromamba', env)) return true;
  if (variable) return fs.existsSync(env[variable] ?? '');
  // The others are not started: act reaches for the network even to tell its version.
  if (!isTool(name)) return onPath(name, env);
  const scratch = fs.mkdtempSync(path.join(tmpdir(), 'terragucci-'));
  try {
    const found = await probe(name, placeOf(env, scratch));
    const asked = askedVersion(wanted, env);
    // conda-forge's Terragrunt does not tell its version.
    const isAsked = asked === undefined || asked === (found.version ?? fallback);
    return isAsked && whyUnusable(name, found) === undefined;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

const placeOf = (env, scratch) => ({ dir: ROOT, env, scratch, signal: new AbortController().signal });

function onPath(name, env) {
  return env.PATH.split(path.delimiter).some((directory) => fs.existsSync(path.join(directory, name)));
}

async function install(wanted, prefix, env) {
  console.error(`Installing ${wanted.name} ${wanted.version} into ${path.relative('.', prefix)}`);
  fs.rmSync(prefix, { recursive: true, force: true });
  if (wanted.npm) fromNpm(wanted.npm, prefix, env);
  else if (!(wanted.conda && onPath('micromamba', env) && fromCondaForge(wanted, prefix, env)))
    await fromMaker(wanted, prefix, env);
  fs.writeFileSync(`${prefix}.complete`, '');
}

function fromCondaForge({ conda, version }, prefix, env) {
  const where = ['--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  try {
    execFileSync('micromamba', ['create', '--quiet', '--yes', ...where, `${conda}=${version}`], {
      env,
      stdio: ['ignore', 2, 2],
    });
    return true;
  } catch {
    console.error(`micromamba could not install ${conda} ${version}. Trying its maker's release.`);
    return false;
  }
}

async function fromMaker({ name, version, folder, release, inArchive = '', pypi }, prefix, env) {
  if (pypi) return fromPyPi(`${pypi}==${version}`, prefix, env);
  if (!release) throw new Error(`${name} was not found on PATH. Install it with your system's package manager.`);
  const target = path.join(prefix, folder);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const scratch = fs.mkdtempSync(`${prefix}-`);
  try {
    const content = path.join(await download(release, { program: name, scratch, ...permitIn(env) }), inArchive);
    if (isTool(name)) await checkDownloaded(name, version, path.join(content, name), placeOf(env, scratch));
    fs.renameSync(content, target);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function fromNpm(packages, prefix, env) {
  const flags = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', ...flags, ...packages], { env, stdio: ['ignore', 2, 2] });
  fs.symlinkSync('node_modules/.bin', path.join(prefix, 'bin'));
}

function fromPyPi(requirement, prefix, env) {
  if (!onPath('python3', env)) throw new Error(`Installing ${requirement} needs micromamba or python3.`);
  const launch = { env, stdio: ['ignore', 2, 2] };
  execFileSync('python3', ['-m', 'venv', prefix], launch);
  execFileSync(path.join(prefix, 'bin/python'), ['-m', 'pip', 'install', '--quiet', requirement], launch);
}
