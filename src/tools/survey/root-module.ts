import path from 'node:path';
import { ANY, isExact, NAME } from '../../estate/pattern.js';
import { evaluate } from '../hcl/evaluate.js';
import { attributeOf, blocksOf, type HclFile } from '../hcl/syntax.js';
import { is, optionsOf, stringsIn, textsOf, truthOf, UNKNOWN, type Value, valueAt } from '../hcl/value.js';
import type { Configuration } from './configuration.js';
import type { ModuleCode } from './module-code.js';
import type { Arguments } from './module.js';
import { codeOf, looksLikePath, mentionPath, modulesAt, readModules } from './modules.js';
import { isAutoVarFile, isCode } from './names.js';
import { Reader } from './reader.js';
import { localSource } from './source.js';
import { remember } from './tree.js';

export interface RootModule {
  /** The same for two units that use one module, whatever its version. */
  identity: string;
  /** Whether there is anything to run. */
  exists: boolean;
  /** Whether the unit's directory declares resources itself. */
  hasOwnCode: boolean;
  sensitiveVariables(): string[];
}

/** Claims the unit's module with all that it reads, and what the unit's hooks and extra arguments name. */
export function readRootModule(config: Configuration, settings: readonly string[]): RootModule {
  const { findings, dir: home } = config;
  const { tree } = findings;
  const source = config.setting('source', 'terraform');
  const sources = textsOf(source ?? null).filter(Boolean);
  const local = sources.flatMap((each) => localSource(tree, home, each) ?? []);
  for (const pattern of local) findings.claim(pattern, { extent: 'module', verb: 'uses' });

  const generated = generatedFiles(config);
  const overlay = new Map([...generated].filter(([name, text]) => isCode(name) && MAY_READ.test(text)));
  for (const name of tree.files(home).filter(isCode)) overlay.set(name, tree.text(path.join(home, name)) ?? '');
  const dirs: (string | null)[] = local.flatMap((pattern) => modulesAt(tree, pattern));
  const fetched = sources.length > local.length;
  if (fetched || dirs.length === 0) dirs.push(null);

  const codes = dirs.map((dir) => {
    const reader = new Reader(findings, { bases: [home, dir ?? home], home, inPlace: false });
    const given = argumentsOf(config, reader, [home, dir ?? home], generated, settings);
    const code = codeOf(tree, dir, overlay);
    readModules(findings, home, dir ?? home, code, given);
    // What a fetched module does with a path cannot be seen.
    const inputs = fetched && dir === null ? stringsIn(config.inputs()) : [];
    for (const text of inputs) if (text.includes(tree.root)) mentionPath(reader, text, tree.root, false);
    return code;
  });

  const remote = sources.map((each) => each.split('?', 1).join(''));
  return {
    identity: (local.length > 0 ? local.map((each) => tree.inRepository(each) ?? each) : remote).join('\n'),
    exists: source !== undefined || tree.files(home).some(isCode) || [...generated].some(declaresResources),
    hasOwnCode: [...overlay].some((file) => !generated.has(file[0]) && declaresResources(file)),
    sensitiveVariables: () => [...new Set(codes.flatMap(sensitiveIn))].sort(),
  };

  function declaresResources([name, text]: [string, string]): boolean {
    return isCode(name) && blocksOf(tree.parse(name, text), 'resource', 'module', 'output').length > 0;
  }
}

/** Most generated files differ from unit to unit and read nothing, so only those with one of these words are parsed. */
const MAY_READ = /file|module|resource|sensitive|path\.|\.\.\//;

/** The texts of the `generate` blocks by path, with an undefined name for each part that cannot be evaluated. */
function generatedFiles(config: Configuration): Map<string, string> {
  const labels = config.merged().flatMap(({ hcl }) => blocksOf(hcl, 'generate').map(({ labels: [label] }) => label));
  const files = new Map<string, string>();
  for (const label of new Set(labels)) {
    const [name] = textsOf(config.setting('path', 'generate', label) ?? null);
    textsOf(config.setting('contents', 'generate', label) ?? null).forEach((text, index) => {
      if (name !== undefined)
        files.set(`${index}${path.basename(name)}`.replace(/^0/, ''), withoutHoles(config, name, text));
    });
  }
  return files;
}

/** A hole may be inside a string, in the place of an expression, or a whole section. */
function withoutHoles({ findings: { tree } }: Configuration, name: string, text: string): string {
  if (isExact(text) || !MAY_READ.test(text)) return isExact(text) ? text : '';
  const lines = text.replaceAll(NAME, ANY).split('\n');
  const filled = lines.map((line) => {
    if (line.replaceAll(ANY, '').trim() === '') return '';
    let quoted = false;
    return line.replace(/\\.|"|\0/g, (found) => {
      if (found === '"') quoted = !quoted;
      return found !== ANY ? found : quoted ? '${unknown}' : 'unknown';
    });
  });
  const whole = filled.join('\n');
  // Doubt about everything is too much for a provider block that merely has `profile` in it.
  return tree.parse(name, whole).errorLine === null || /file\w*\(|module\s+"/.test(whole) ? whole : '';
}

/** Reads the hooks and extra arguments on the way, since those name the var files. */
function argumentsOf(
  config: Configuration,
  reader: Reader,
  dirs: string[],
  generated: ReadonlyMap<string, string>,
  settings: readonly string[],
): Arguments {
  const { tree } = config.findings;
  const [words, varFiles, environments]: [string[], string[], Value[]] = [[], [], []];
  let doubtful = false;
  for (const layer of config.merged()) {
    for (const block of blocksOf(layer.hcl, 'terraform').flatMap(({ blocks }) => blocks)) {
      const strings = (name: string) => stringsIn(layer.get(block, name) ?? null);
      reader.command(strings('execute'), strings('working_dir'));
      words.push(...strings('arguments'));
      for (const name of ['required_var_files', 'optional_var_files']) {
        varFiles.push(...leavesAsText(layer.get(block, name)));
      }
      doubtful ||= leavesAsText(layer.get(block, 'arguments')).includes(ANY);
      environments.push(layer.get(block, 'env_vars') ?? null);
    }
  }
  const fromEnvironment = ['TF_CLI_ARGS', 'TF_CLI_ARGS_plan'].flatMap((name) => tree.env[name]?.split(/\s+/) ?? []);
  words.push(...fromEnvironment.map((word) => word.replace(/["']/g, '')));
  words.forEach((word, index) => {
    const named = /^--?var-file=(.*)$/s.exec(word)?.[1] ?? (/^--?var-file$/.test(words[index - 1] ?? '') ? word : null);
    if (named !== null) varFiles.push(named);
  });
  reader.command(words.filter((word) => /^--?backend-config=|\//.test(word) && !/^--?(var|out)\b/.test(word)));
  for (const text of [...environments.flatMap(stringsIn), ...settings]) mentionPath(reader, text, tree.root, false);

  const named = varFiles.flatMap((file) => reader.claim(file, 'file'));
  doubtful ||= !named.every(isExact);
  const automatic = dirs.flatMap((dir) =>
    tree
      .files(dir)
      .filter(isAutoVarFile)
      .map((name) => path.join(dir, name)),
  );
  const files = [
    ...[...automatic, ...named.filter(isExact)].flatMap((file) => tree.hcl(file) ?? []),
    ...[...generated]
      .filter(([name]) => name.includes('.tfvars'))
      .map(([name, text]) => (text ? tree.parse(name, text) : null)),
  ];

  const values = remember((name): (Value | undefined)[] => {
    const input = optionsOf(config.inputs()).flatMap((inputs): (Value | undefined)[] => {
      const value = valueAt(inputs, name);
      const absent = inputs === null || (is(inputs, 'fields') && !inputs.entries.has(name));
      return absent && is(value, 'failure') ? [undefined] : is(value, 'choice') ? [value, undefined] : [value];
    });
    const overrides = [
      ...files.flatMap((file) => valueIn(file, name)),
      ...words.flatMap((word) =>
        word.replace(/^--?var=/, '').startsWith(`${name}=`)
          ? word.slice(word.indexOf(`${name}=`) + name.length + 1)
          : [],
      ),
      ...environments
        .flatMap((each) => (each === null ? [] : [valueAt(each, `TF_VAR_${name}`)]))
        .filter((each) => !is(each, 'failure')),
      ...[tree.env[`TF_VAR_${name}`] ?? []].flat(),
    ];
    return [...input, ...overrides, ...(doubtful ? [UNKNOWN] : [])];
  });
  const holdsPath = remember((name) =>
    values(name).some((value) => stringsIn(value ?? null).some((text) => looksLikePath(text, tree.root))),
  );
  return { values, holdsPath };
}

/** The elements of a list of strings, with an unknown one for any that cannot be told. */
function leavesAsText(list: Value | undefined): string[] {
  return optionsOf(list ?? null).flatMap((option) => {
    if (Array.isArray(option)) return option.flatMap(textsOf);
    return textsOf(is(option, 'bag') ? option.element : option);
  });
}

function valueIn(file: HclFile | null, name: string): Value[] {
  if (file?.errorLine !== null) return [UNKNOWN];
  const attribute = attributeOf(file, name);
  return attribute ? [evaluate(attribute.value, { variable: () => UNKNOWN, call: () => undefined })] : [];
}

function sensitiveIn(code: ModuleCode): string[] {
  const isSet = (label: string, name: string) =>
    code.blocks('variable', label).some((block) => {
      const value = attributeOf(block, name)?.value;
      return value !== undefined && (value.kind !== 'literal' || truthOf(value.value) !== false);
    });
  return code.labels('variable').filter((label) => isSet(label, 'sensitive') || isSet(label, 'ephemeral'));
}
