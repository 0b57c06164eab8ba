// What a unit's or a stack's Terragrunt files need before they can be evaluated.
import path from 'node:path';
import { sharedVariables } from '../../config/workspace.js';
import { STACK_FILE, VALUES_FILE } from '../../core/units/file-names.js';
import { accessOf } from '../../core/units/identity.js';
import { attributeOf, attributesIn, blocksOf, expressionsIn, type HclFile, perSyntax } from '../../hcl/syntax.js';
import { exactText, stringsIn, textsOf } from '../../hcl/value.js';
import { onPath } from '../../lib/on-path.js';
import type { Tool } from '../../toolchain/install/fit.js';
import type { Configuration } from '../configuration/configuration.js';
import { noteLogin, noteModuleLogins, type Subject } from './logins.js';
import type { Place } from './notes.js';
import { noteConstraint } from './releases.js';
import { noteRefusedSettings } from './settings.js';

/** What every runner sets. */
const OF_RUNNER = /^(?:HOME|PATH|PWD|USER|CI|TF_IN_AUTOMATION|GITHUB_(?!TOKEN$).*|RUNNER_.*)$/;

const callsIn = perSyntax((hcl: HclFile) =>
  attributesIn(hcl).flatMap(({ value, line }) =>
    expressionsIn(value).flatMap((each) => (each.kind === 'call' ? { ...each, line } : [])),
  ),
);

/** The variables that `get_env` reads without a default, the calls that need a log-in, and the refused settings. */
export function noteFiles(subject: Subject, { findings, file: own }: Configuration): void {
  const { workspace, notes, unit } = subject;
  const configured = { ...sharedVariables(workspace.config), ...accessOf(workspace.config, unit).variables };
  const unplaced = new Set(findings.required.keys());
  const noteVariable = (name: string, at: Place) => {
    unplaced.delete(name);
    if (Object.hasOwn(configured, name) || OF_RUNNER.test(name)) return;
    const isSet = findings.env[name] !== undefined;
    const text = isSet
      ? `The environment variable ${name} is set in this shell. Set it in the workflow too.`
      : `The environment variable ${name} is not set. Set it in the workflow.`;
    notes.add(isSet ? 'need' : 'stop', at, text, unit, text);
  };
  let computed: Place | undefined;

  for (const file of findings.loaded) {
    const hcl = notes.tree.hcl(file);
    if (![STACK_FILE, VALUES_FILE].includes(path.basename(file))) noteRefusedSettings(notes, file, unit);
    for (const { name, args, line } of hcl ? callsIn(hcl) : []) {
      const at = (...words: string[]) => notes.placeOf(file, words, line);
      const [first] = args;
      if (name.startsWith('get_aws_')) noteLogin(subject, at(name), 'aws', `${name}()`);
      else if (name === 'sops_decrypt_file') notes.add('need', at(name), `${name}() needs the key of its file.`, unit);
      else if (name !== 'get_env' || args.length !== 1) continue;
      else if (first?.kind !== 'literal') computed ??= at(name);
      else if (findings.required.has(String(first.value))) noteVariable(String(first.value), at(`"${first.value}"`));
    }
  }
  for (const name of unplaced) noteVariable(name, computed ?? { file: own, line: 1 });
}

/** The backend, the providers, the role, the source, the hooks and the constraints of a unit. */
export function noteSettings(subject: Subject, config: Configuration, binary: Tool): void {
  const { workspace, notes, unit } = subject;
  const setting = (name: string, type?: string) => {
    const places = config
      .merged()
      .flatMap(({ file, hcl }) =>
        (type === undefined ? [hcl] : blocksOf(hcl, type))
          .flatMap((body) => attributeOf(body, name) ?? [])
          .map(({ line }) => ({ file, line })),
      );
    const [at, [text]] = [places.at(-1), textsOf(config.setting(name, type) ?? null)];
    return at && text ? [{ at, text }] : [];
  };
  for (const { at, text } of setting('backend', 'remote_state')) noteLogin(subject, at, text, `The ${text} backend`);
  for (const { at } of setting('iam_role')) noteLogin(subject, at, 'aws', 'iam_role');
  for (const { at, text } of setting('source', 'terraform')) {
    if (!/^(?:git::)?(?:git@|ssh:\/\/)/.test(text)) continue;
    notes.add('need', at, 'A module that is fetched over SSH needs a key.', unit, 'ssh');
  }
  const constraints = { terragrunt_version_constraint: 'terragrunt', terraform_version_constraint: binary } as const;
  for (const [name, tool] of Object.entries(constraints)) {
    for (const { at, text } of setting(name)) noteConstraint(subject, at, tool, name, text);
  }

  for (const layer of config.merged()) {
    const { file, hcl } = layer;
    for (const block of blocksOf(hcl, 'generate')) {
      const contents = attributeOf(block, 'contents');
      const [text] = textsOf(layer.get(block, 'contents') ?? null);
      if (contents === undefined || text === undefined) continue;
      const generated = notes.tree.parse(exactText(layer.get(block, 'path') ?? null) ?? 'generated.tf', text);
      noteModuleLogins(subject, generated, (words) => notes.placeOf(file, words, contents.line));
    }
    for (const hook of blocksOf(hcl, 'terraform').flatMap((each) => blocksOf(each, 'before_hook', 'after_hook'))) {
      const [execute, words] = [attributeOf(hook, 'execute'), layer.get(hook, 'execute')];
      const program = Array.isArray(words) ? exactText(words[0] ?? null) : null;
      const commands = stringsIn(layer.get(hook, 'commands') ?? null);
      const runs = layer.get(hook, 'if') !== false && commands.some((each) => RUN.includes(each));
      if (!execute || !runs || program === null || program.includes('/') || SET_UP.includes(program)) continue;
      if (onPath([program], workspace).length > 0) continue;
      const text = config.findings.scrub(`A hook runs ${program}, which is not on PATH here. The runner needs it.`);
      notes.add('need', { file, line: execute.line }, text, unit, `program ${program}`);
    }
  }
}

const RUN = ['init', 'init-from-module', 'terragrunt-read-config', 'plan', 'apply'];
const SET_UP = ['terragrunt', 'tofu', 'terraform'];
