// Building blocks of repositories with plain roots.
import fs from 'node:fs';
import path from 'node:path';
import { barePath, which } from '../../support/releases.js';
import { Repo } from '../../support/repo.js';

/** From a directory two levels down, where `Repo.kept` looks. */
export const stateOf = (name) => `../../../states/${name}/state.json`;

export const backend = (settings = '', type = 'local') => `terraform {\n  backend "${type}" {\n${settings}\n  }\n}\n`;

export const reads = (label, file) =>
  `data "terraform_remote_state" "${label}" {\n  backend = "local"\n  config = { path = "${file}" }\n}\n`;

/** Keeps the HCL expression in its state and passes it on. */
export const box = (value) =>
  `resource "terraform_data" "box" { input = ${value} }\noutput "value" { value = ${value} }\n`;

export const root = (name, code) => ({ [`${name}/main.tf`]: backend(`path = "${stateOf(name)}"`) + code });

/** What the state in a file of the checkout keeps. */
export function keptIn(repo, file) {
  const { resources } = JSON.parse(fs.readFileSync(path.join(repo.dir, file), 'utf8'));
  return resources.find(({ name }) => name === 'box')?.instances[0].attributes.input.value;
}

/** A repository with no Terragrunt, on a machine with only these tools. `calls()` has what they were asked since. */
export function plainRepo(files, tools = ['tofu']) {
  const ignored = '.terraform/\n.terraform.lock.hcl\n*.tfstate*\n*.zip\n';
  const repo = new Repo({ 'root.hcl': null, 'modules/box/main.tf': null, '.gitignore': ignored, ...files });
  const log = path.join(repo.home, 'calls');
  const spy = (tool) => `#!/bin/sh\necho "${tool} $1 \${PWD##*/}" >>${log}\nexec ${which(tool)} "$@"\n`;
  const bin = barePath(Object.fromEntries(tools.map((tool) => [tool, spy(tool)])));
  for (const name of ['bash', 'env', 'cat', 'cp', 'rm', 'mv', 'mkdir', 'tr', 'grep', 'sed', 'head', 'tail', 'ln']) {
    fs.symlinkSync(which(name), path.join(bin, name));
  }
  repo.env.PATH = bin;
  repo.calls = () => {
    const text = fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '';
    fs.rmSync(log, { force: true });
    return text.split('\n').filter(Boolean);
  };
  return repo;
}

export const statuses = ({ report }) => Object.fromEntries(report.roots.map(({ path, status }) => [path, status]));
