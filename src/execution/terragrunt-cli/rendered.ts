import path from 'node:path';
import { z } from 'zod';
import type { MockSettings } from '../../core/plan/outputs.js';
import type { Role } from '../../core/units/backend.js';
import { type Json, parseAs } from '../../lib/json.js';

const json = z.custom<Json>().optional();

const renderSchema = z.object({
  terraform_binary: z.string().nullish(),
  inputs: z.record(z.string(), json).nullish().catch(null),
  remote_state: json,
  terraform: json,
  download_dir: z.string().nullish(),
  iam_role: z.string().nullish(),
  iam_web_identity_token: z.string().nullish(),
  engine: z
    .object({ source: z.string(), version: z.string().nullish(), type: z.string().nullish(), meta: json })
    .nullish(),
  dependency: z
    .record(
      z.string(),
      z.object({
        config_path: z.string().nullish(),
        enabled: z.boolean().nullish(),
        skip: z.boolean().nullish(),
        mock_outputs: json,
        mock_outputs_allowed_terraform_commands: z.array(z.string()).nullish(),
        mock_outputs_merge_with_state: z.boolean().nullish(),
        mock_outputs_merge_strategy_with_state: z.string().nullish(),
      }),
    )
    .nullish(),
});

/** A unit's configuration as `terragrunt render` evaluates it. */
export interface RenderedConfig {
  kind: 'rendered';
  binary: string;
  /** These may differ from the inputs of a plan, because mocks may be allowed for `plan` alone. */
  inputs: Record<string, Json | undefined>;
  remoteState: Json | undefined;
  /** The `terraform` block. */
  terraform: Json | undefined;
  downloadDir: string | null;
  role: Role | null;
  engine: Engine | null;
  /** `target` is the `config_path`, made absolute. */
  dependencies: Map<string, MockSettings & { target: string; directory: string }>;
}

export function parseRendered(text: string, file: string): RenderedConfig {
  const config = parseAs(renderSchema, text, `What Terragrunt rendered of ${file}`);
  const dependencies: RenderedConfig['dependencies'] = new Map();
  for (const [name, block] of Object.entries(config.dependency ?? {})) {
    const commands = block.mock_outputs_allowed_terraform_commands ?? [];
    const merge =
      block.mock_outputs_merge_strategy_with_state ?? (block.mock_outputs_merge_with_state ? 'shallow' : 'no_merge');
    const target = path.resolve(path.dirname(file), block.config_path ?? '');
    dependencies.set(name, {
      target,
      directory: /\.hcl(?:\.json)?$/.test(target) ? path.dirname(target) : target,
      mocks: block.mock_outputs ?? null,
      intended: block.skip === true || block.enabled === false,
      allowed: commands.length === 0 || commands.includes('plan'),
      merge: merge === 'no_merge' || merge === 'shallow' ? merge : 'deep_map_only',
    });
  }
  const { engine } = config;
  return {
    kind: 'rendered',
    binary: config.terraform_binary ?? '',
    inputs: config.inputs ?? {},
    remoteState: config.remote_state,
    terraform: config.terraform,
    downloadDir: config.download_dir || null,
    role: config.iam_role ? { arn: config.iam_role, token: config.iam_web_identity_token ?? undefined } : null,
    engine: engine
      ? { source: engine.source, version: engine.version ?? '', type: engine.type ?? '', meta: engine.meta ?? {} }
      : null,
    dependencies,
  };
}

export interface RenderFailure {
  kind: 'unrendered';
  error: string;
}

/** An `engine` block as Terragrunt evaluates it. What is not set is empty. */
export interface Engine {
  source: string;
  version: string;
  type: string;
  meta: Json;
}
