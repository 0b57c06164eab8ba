// Which upstreams a unit really reads, and whether it got their real outputs.
import path from 'node:path';
import {
  mayReadMock,
  maySkipUpstream,
  type MockSettings,
  mocksRead,
  parseOutputs,
  stackOutputs,
} from '../../core/plan/outputs.js';
import type { Dependency } from '../../core/units/unit.js';
import { keysOf } from '../../lib/json.js';
import type { DriverCall } from '../call/driver-call.js';
import { causeIn } from '../call/failure.js';
import { engineRemarks } from '../engine/engines.js';
import { isStackTarget, unitsOfStack } from '../terragrunt/evaluate.js';
import { readAsDependent, renderUnit } from '../terragrunt/read.js';

export interface UpstreamRead {
  dependency: Dependency;
  upstream: string;
  /** Set for a unit of a stack that the block names. The `references` then start from that unit's own outputs. */
  inStack?: true;
}

/** A `dependency` on a stack's directory. */
interface StackRead {
  dependency: Dependency;
  directory: string;
  mocking: MockSettings;
  /** The path of each unit by its label. */
  units: ReadonlyMap<string, string>;
}

export interface UnitReads {
  reads: UpstreamRead[];
  stacks: StackRead[];
  remarks: string[];
  /** Why it is not known what the unit reads. */
  doubt?: string;
}

/** The dependencies whose outputs the unit's configuration uses, except those whose mocks are the intended values. */
export async function readsOf(call: DriverCall, unit: string): Promise<UnitReads> {
  const { discovery, workspace } = call.context;
  const result: UnitReads = { reads: [], stacks: [], remarks: engineRemarks(call.context, unit) };
  for (const dependency of discovery.units.get(unit)?.dependencies ?? []) {
    if (dependency.references.length === 0) continue;
    let { upstream } = dependency;
    if (upstream === null || maySkipUpstream(dependency)) {
      const rendered = await renderFor(call, unit, dependency);
      const block = rendered.kind === 'rendered' ? rendered.dependencies.get(dependency.name) : undefined;
      if (rendered.kind === 'unrendered') result.doubt = unevaluated(call, unit, dependency, rendered.error);
      // Terragrunt drops a block that has no config_path, or that an include does not merge.
      else if (block === undefined && upstream === null) continue;
      if (block?.intended) {
        if (keysOf(block.mocks).length > 0) result.remarks.push(intendedRemark(dependency));
        continue;
      }
      if (block) upstream ??= path.relative(workspace.dir, block.directory) || '.';
      if (block && upstream !== null && !discovery.units.has(upstream) && isStackTarget(block.target)) {
        const listed = await unitsOfStack(call, block.directory, unit);
        if (listed.kind === 'unrendered') result.doubt = unevaluated(call, unit, dependency, listed.error);
        else result.stacks.push({ dependency, directory: upstream, mocking: block, units: listed.units });
        continue;
      }
    }
    if (upstream !== null) result.reads.push({ dependency, upstream });
  }
  return { ...result, reads: [...result.reads, ...result.stacks.flatMap(readsInStack)] };
}

function readsInStack({ dependency, units }: StackRead): UpstreamRead[] {
  return [...units].flatMap(([label, upstream]) => {
    const references = dependency.references
      .filter(({ keys: [first = label] }) => first === label)
      .map(({ keys }) => ({ keys: keys.slice(1) }));
    return references.length > 0 ? { dependency: { ...dependency, references }, upstream, inStack: true as const } : [];
  });
}

/** Reads the outputs of the upstreams that Terragrunt read without the shim. Returns the errors of those that fail. */
export async function completeOutputs(call: DriverCall, reads: UpstreamRead[]): Promise<Map<string, string>> {
  const unknown = [...new Set(reads.map(({ upstream }) => upstream))].filter(
    (each) => call.outputsOf(each) === undefined,
  );
  const asked = await readAsDependent(call, unknown, 'upstream');
  return new Map(unknown.map((each) => [each, asked.get(each)?.trace.errors() || (call.readErrors.get(each) ?? '')]));
}

/** Why a plan of the unit would rest on a mock, or undefined where it is certain that it would not. */
export async function mockError(call: DriverCall, unit: string, read: UpstreamRead): Promise<string | undefined> {
  const { dependency, upstream, inStack } = read;
  const text = call.outputsOf(upstream);
  if (text === undefined || inStack) return undefined;
  const real = parseOutputs(text);
  if (!mayReadMock(dependency, real)) return undefined;
  const rendered = await renderFor(call, unit, dependency);
  if (rendered.kind === 'unrendered') return unevaluated(call, unit, dependency, rendered.error);
  const block = rendered.dependencies.get(dependency.name);
  if (block === undefined) return unevaluated(call, unit, dependency, 'Terragrunt does not render that block.');
  const outputs = mocksRead(dependency, block, real);
  if (outputs.length === 0) return undefined;
  const advice =
    Object.keys(real).length === 0
      ? `${upstream} has no outputs yet: apply it first.`
      : `Give ${upstream} that ${outputs.length === 1 ? 'output' : 'set of outputs'} with a value other than null, or remove the mock.`;
  return onlyMocked(unit, outputs, read, advice);
}

/** The same for a stack. `wasAsked` tells whether Terragrunt got a unit's outputs from the binary. */
export function stackMockError(
  call: DriverCall,
  unit: string,
  { dependency, directory, mocking, units }: StackRead,
  wasAsked: (upstream: string) => boolean,
): string | undefined {
  const real = stackOutputs([...units].map(([label, each]) => [label, parseOutputs(call.outputsOf(each) ?? '{}')]));
  // Where Terragrunt reads the states itself, it mocks each unit that has none, whatever the merge strategy says.
  const fills = mocking.merge === 'no_merge' && ![...units.values()].every(wasAsked);
  const outputs = mocksRead(dependency, fills ? { ...mocking, merge: 'shallow' } : mocking, real);
  if (outputs.length === 0) return undefined;
  const empty = [...units].find(([label]) => outputs.includes(label))?.[1];
  const advice =
    empty === undefined
      ? 'Give the stack a unit with that label and that output, or remove the mock.'
      : `${empty} has no outputs yet: apply it first.`;
  return onlyMocked(unit, outputs, { dependency, upstream: directory }, advice);
}

function onlyMocked(unit: string, outputs: string[], { dependency, upstream }: UpstreamRead, advice: string): string {
  const [noun, verb] = outputs.length === 1 ? ['output', 'has'] : ['outputs', 'have'];
  const names = outputs.map((name) => `"${name}"`).join(', ');
  return `${unit} reads ${noun} ${names} of ${upstream} (dependency "${dependency.name}"), which ${verb} only a mock. ${advice}`;
}

function renderFor(call: DriverCall, unit: string, { declaredIn }: Dependency) {
  return renderUnit(call, unit, declaredIn === null ? undefined : path.resolve(call.context.workspace.dir, declaredIn));
}

function unevaluated(call: DriverCall, unit: string, { name }: Dependency, error: string): string {
  const cause = causeIn(call.context, unit, error);
  return `It cannot be told whether ${unit} reads a mock of dependency "${name}". ${cause}`;
}

function intendedRemark({ name }: Dependency): string {
  return `It uses the mock_outputs of dependency "${name}" as its values, since skip_outputs or enabled keeps it from reading that unit.`;
}
