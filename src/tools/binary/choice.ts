import path from 'node:path';
import type { Unit } from '../../estate/unit.js';
import { checkBinary } from '../install/check.js';
import { probe } from '../install/probe.js';
import type { Workspace } from '../workspace.js';

/** Which binary runs for a unit. Terragrunt no longer chooses once it is given the shim. */
export class BinaryChoice {
  readonly #computed = new Map<string, string>();
  #default: Promise<string> | undefined;

  constructor(private readonly workspace: Workspace) {}

  /** Whether Terragrunt has to evaluate the unit's `terraform_binary` first. */
  isOpen(unit: Unit): boolean {
    return this.#forced() === undefined && unit.binary.kind === 'computed' && !this.#computed.has(unit.path);
  }

  /** `name` is empty where the expression chose none. */
  settle(unit: Unit, name: string): void {
    this.#computed.set(unit.path, name);
  }

  async of(unit: Unit | undefined): Promise<string> {
    const forced = this.#forced();
    if (forced !== undefined) return located(forced, this.workspace.dir);
    const named = unit?.binary.kind === 'named' ? unit.binary.name : this.#computed.get(unit?.path ?? '');
    if (unit && named) return located(named, path.join(this.workspace.dir, unit.path));
    return (this.#default ??= this.#findDefault());
  }

  #forced(): string | undefined {
    const { config, env } = this.workspace;
    return [config.binary, env.TG_TF_PATH, env.TERRAGRUNT_TFPATH].find(Boolean);
  }

  /** As Terragrunt has it: OpenTofu if that runs, else Terraform. */
  async #findDefault(): Promise<string> {
    const { dir, env, signal } = this.workspace;
    const runs = async (program: string) =>
      !['missing', 'broken'].includes((await probe(program, { cwd: dir, env, signal })).kind);
    // The check is needed anyway, and its answer is kept.
    const fits = await checkBinary('tofu', this.workspace).then(
      () => true,
      () => false,
    );
    return fits || (await runs('tofu')) || !(await runs('terraform')) ? 'tofu' : 'terraform';
  }
}

function located(program: string, from: string): string {
  return program.includes('/') ? path.resolve(from, program) : program;
}
