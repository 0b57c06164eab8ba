// The pins and constraints that no release which terragucci runs can meet.
import path from 'node:path';
import intersects from 'semver/ranges/intersects.js';
import type { Unit } from '../../core/units/unit.js';
import { forcedBinary } from '../../toolchain/binary-choice.js';
import { isTool, isTooOld, requirement, type Tool, TOOLS } from '../../toolchain/install/fit.js';
import { type Pin, pinOf, titled } from '../../toolchain/versions/pin.js';
import { type Pinned, type Pinning, pinsFor } from '../../toolchain/versions/pinning.js';
import type { Subject } from './logins.js';
import type { Place } from './notes.js';

function isOutdated(tool: Tool, pin: Pin): boolean {
  if (pin.kind === 'exact') return isTooOld(tool, pin.version);
  return pin.kind === 'loose' && !intersects(pin.range, `>=${TOOLS[tool].oldest}`);
}

/** What runs a root's module. */
export interface Binary {
  tool: Tool;
  pin: Pin | undefined;
}

/** Notes what is wrong with the root's version files. Returns its binary, taken to be OpenTofu where none is named. */
export function notePins({ workspace, notes }: Subject, pinning: Pinning, root: Pinned & Pick<Unit, 'binary'>): Binary {
  const pins = pinning({ ...root, constraint: null });
  const own = root.binary.kind === 'named' ? root.binary.name : undefined;
  const named = root.plain ? (own ?? workspace.config.binary) : (forcedBinary(workspace) ?? own);
  const binary = named ?? pins.implied ?? 'tofu';
  for (const [tool, pin] of [...pinsFor('terragrunt', pins), ...pinsFor(binary, pins)]) {
    const file = path.resolve(workspace.dir, pin.source);
    if (pin.kind === 'unusable') {
      notes.add('stop', { file, line: 1 }, `This file pins no usable release: ${pin.cause}.`, root.path);
    } else if (isTool(tool) && isOutdated(tool, pin)) {
      const at = notes.placeOf(file, [pin.kind === 'exact' ? pin.version : pin.text]);
      notes.add('stop', at, `${titled(tool, pin)} is too old. Pin ${requirement(tool)}.`, root.path);
    }
  }
  const tool = binary === 'terraform' ? binary : 'tofu';
  return { tool, pin: pins[tool] };
}

/** From 1.12 on, which is installed where nothing is pinned, OpenTofu heeds `required_version` only in its own files. */
export function heedsRequiredVersion({ tool, pin }: Binary, file: string): boolean {
  if (tool !== 'tofu' || /\.tofu(?:\.json)?$/.test(file)) return true;
  if (pin === undefined || pin.kind === 'unusable') return false;
  return !intersects(pin.kind === 'exact' ? pin.version : pin.range, '>=1.12.0');
}

export function noteConstraint({ notes, unit }: Subject, at: Place, tool: Tool, name: string, text: string): void {
  if (!isOutdated(tool, pinOf(text.trim(), name))) return;
  notes.add('stop', at, `${name} = "${text}" rules out ${requirement(tool)}, which terragucci needs.`, unit);
}
