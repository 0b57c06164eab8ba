// What stands between a repository and its first run, as far as its files and Terragrunt's list of units tell.
import path from 'node:path';
import { identityOf } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import { STACK_FILE } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import type { PlainRootSettings, Unit, Units } from '../../core/units/unit.js';
import { is, textsOf, type Value } from '../../hcl/value.js';
import { trackedFiles } from '../../lib/git/changes.js';
import { pinResolverOf } from '../../toolchain/versions/resolve.js';
import { Configuration } from '../configuration/configuration.js';
import { localSource } from '../configuration/source.js';
import { Findings } from '../files/findings.js';
import { Tree } from '../files/tree.js';
import { layoutOf } from '../graph/layout.js';
import { filesAt, moduleFolders } from '../history/likely-units.js';
import { modulesAt } from '../modules/code.js';
import { variablesOf } from '../modules/variables.js';
import { noStacks } from '../stacks/stacks.js';
import { parseUnit } from '../units/unit.js';
import { noteModule, noteOmittedRoots, notePins } from './modules.js';
import { type ReadinessIssue, Notes, type Subject } from './notes.js';
import { noteFiles, noteMissingFiles, noteSettings } from './terragrunt-files.js';

type Root = Pick<Unit, 'path' | 'configFile' | 'constraint' | 'binary'> & {
  plain: Pick<PlainRootSettings, 'directory' | 'varFiles' | 'wrapper'> | null;
  isExcluded: boolean;
};

export interface Surveyed {
  units: Units;
  /** See `Discovery.problems`. */
  problems: ReadonlyMap<string, string>;
}

/** `surveyed` is null where the survey was refused. It starts no tool. */
export async function readinessOf(workspace: Workspace, surveyed: Surveyed | null): Promise<ReadinessIssue[]> {
  const tree = await Tree.open(workspace);
  const notes = new Notes(tree);
  const files = await filesAt(workspace, null);
  const stacks = files.filter((file) => path.basename(file) === STACK_FILE);
  const roots = surveyed
    ? [...surveyed.units.values()].map((unit) => ({ ...unit, isExcluded: unit.excluded !== null }))
    : await rootsInFiles(workspace, tree);
  // Until the stacks are generated, their templates pass for units, and fail where they lie.
  const areReal = surveyed !== null || stacks.length === 0;
  const pinning = pinResolverOf(workspace);
  const used = new Set<string>();

  for (const root of roots) {
    const subject = { workspace, notes, unit: root.path };
    const { env } = identityOf(workspace, 'plan', root.path);
    const dir = path.resolve(tree.dir, root.plain?.directory ?? root.path);
    const config = root.plain ? null : new Configuration(tree, path.join(dir, root.configFile), env);
    const modules = config ? localModulesOf(config) : [];
    for (const each of [dir, ...modules]) used.add(each);
    if (root.isExcluded) continue;

    const binary = notePins(subject, pinning, root);
    if (config) {
      noteFiles(subject, config);
      noteSettings(subject, config, binary.tool);
      if (!areReal) continue;
      noteFaults(subject, config);
      noteMissingFiles(subject, config);
      const { module, mayHaveInput } = parseUnit(tree, config.file, env, []);
      const isSet = (name: string) =>
        mayHaveInput(name) || module.overrideOf(name) !== undefined || env[`TF_VAR_${name}`] !== undefined;
      for (const each of [dir, ...(modules.length === 1 ? modules : [])]) noteModule(subject, each, binary, isSet);
    } else if (root.plain?.wrapper === null) {
      const given = variablesOf(new Findings(tree, env), dir, root.plain.varFiles);
      noteModule(subject, dir, binary, (name) => given.overrideOf(name) !== undefined);
    }
  }

  const running = [...(surveyed?.units.values() ?? [])].flatMap((unit) =>
    unit.excluded ? [] : (unit.stack?.file ?? []),
  );
  for (const file of surveyed ? new Set(running) : stacks) {
    const unit = path.dirname(file);
    const config = new Configuration(tree, path.join(tree.dir, file), identityOf(workspace, 'plan', unit).env);
    noteFiles({ workspace, notes, unit }, config);
  }
  if (surveyed) noteProblems(notes, surveyed);
  const modules = moduleFolders(files).map((folder) => path.resolve(tree.dir, folder));
  if (areReal) noteOmittedRoots(workspace, notes, modules, used);
  return notes.all();
}

async function rootsInFiles(workspace: Workspace, tree: Tree): Promise<Root[]> {
  const { units, plain } = await layoutOf(workspace, noStacks(tree), await trackedFiles(workspace.git));
  const isExcluded = matcher(workspace.config.terragrunt.exclude);
  const roots = [
    ...[...units.values()].map(({ dir, file, settings }) => ({
      path: tree.name(dir),
      configFile: path.basename(file),
      binary: settings.binary,
      plain: null,
    })),
    ...[...plain.values()].map(({ name, marker, dialect, plain: own }) => ({
      path: name,
      configFile: marker,
      binary: { kind: 'named', name: dialect } as const,
      plain: own,
    })),
  ];
  return roots.map((root) => ({ ...root, constraint: null, isExcluded: isExcluded(root.path) }));
}

function localModulesOf(config: Configuration): string[] {
  const { tree } = config.findings;
  return textsOf(config.setting('source', 'terraform') ?? null)
    .flatMap((source) => (source ? (localSource(tree, config.dir, source) ?? []) : []))
    .flatMap((pattern) => modulesAt(tree, pattern).map(tree.real));
}

/** `noteFiles` names every missing variable, where a fault has only the first. */
const isOfVariable = (cause: string) => /the environment variable \S+ is not set/.test(cause);

/** Terragrunt lists a unit without evaluating its inputs, so only the parser knows of a fault in those. */
function noteFaults({ notes, unit }: Subject, config: Configuration): void {
  const { findings } = config;
  const causes = new Set<string>();
  const inInputs = findings.faults.length > 0 ? failuresIn(config.inputs()) : [];
  for (const { file, line, cause, certain } of findings.faults) {
    // A later fault with the same cause only uses the value that has failed.
    if (!(certain || inInputs.includes(cause)) || causes.has(cause) || isOfVariable(cause)) continue;
    causes.add(cause);
    notes.add('stop', { file, line }, `This cannot be evaluated: ${findings.scrub(cause)}.`, unit);
  }
}

/** A choice is left out: the branch that fails may not be taken. */
function failuresIn(value: Value): string[] {
  if (Array.isArray(value)) return value.flatMap(failuresIn);
  if (is(value, 'fields')) return [...value.entries.values()].flatMap((get) => failuresIn(get()));
  return is(value, 'failure') ? [value.cause] : [];
}

function noteProblems(notes: Notes, { units, problems }: Surveyed): void {
  const stops = notes.all().filter(({ kind }) => kind === 'stop');
  for (const [unit, problem] of problems) {
    const found = units.get(unit);
    if (found?.excluded !== null) continue;
    const own = stops.filter((note) => note.units.has(unit));
    const [, file, line, cause] = /^ cannot be evaluated: (.+?):(\d+): (.*)/s.exec(problem.slice(unit.length)) ?? [];
    if (file === undefined || cause === undefined) {
      const at = found.plain ? null : { file: path.resolve(notes.tree.dir, unit, found.configFile), line: 1 };
      notes.add('stop', at, problem, unit);
    } else if (!own.some(({ place }) => isOfVariable(cause) || place === `${file}:${line ?? ''}`)) {
      const at = { file: path.resolve(notes.tree.dir, file), line: Number(line) };
      notes.add('stop', at, `This cannot be evaluated: ${cause}`, unit);
    }
  }
}
