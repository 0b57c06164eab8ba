// The settings that Terragrunt 1.0 refuses. `find` passes over them, so they would only show in the first plan.
import { attributesIn, type Body, traversalsIn } from '../../hcl/syntax.js';
import type { Notes } from './notes.js';

interface Schema {
  attributes: string;
  /** Null for a block whose content is not checked. */
  blocks?: Record<string, Schema | null>;
}

const HOOK = { attributes: 'if commands execute run_on_error suppress_stdout working_dir' };

const CONFIGURATION: Schema = {
  attributes:
    'inputs terraform_binary terraform_version_constraint terragrunt_version_constraint download_dir prevent_destroy ' +
    'iam_role iam_assume_role_duration iam_assume_role_session_name iam_web_identity_token remote_state generate',
  blocks: {
    terraform: {
      attributes: 'source include_in_copy exclude_from_copy copy_terraform_lock_file update_source_with_cas mutable',
      blocks: {
        extra_arguments: { attributes: 'commands arguments env_vars required_var_files optional_var_files' },
        before_hook: HOOK,
        after_hook: HOOK,
        error_hook: { attributes: 'commands execute on_errors suppress_stdout working_dir' },
      },
    },
    remote_state: { attributes: 'backend config generate encryption disable_init disable_dependency_optimization' },
    dependency: {
      attributes:
        'config_path enabled skip_outputs mock_outputs mock_outputs_allowed_terraform_commands ' +
        'mock_outputs_merge_with_state mock_outputs_merge_strategy_with_state',
      blocks: { expansion: null },
    },
    dependencies: { attributes: 'paths' },
    generate: { attributes: 'path contents if_exists if_disabled disable disable_signature comment_prefix hcl_fmt' },
    ...Object.fromEntries(
      'include locals feature exclude errors engine catalog'.split(' ').map((type) => [type, null]),
    ),
  },
};

const RETRY = 'Use a retry block inside an errors block';
const REMOVED = new Map([
  ['skip', 'Use an exclude block, or terragrunt.exclude in terragucci.yml'],
  ['retryable_errors', RETRY],
  ['retry_max_attempts', RETRY],
  ['retry_sleep_interval_sec', RETRY],
]);

export function noteRefusedSettings(notes: Notes, file: string, unit: string): void {
  const hcl = notes.tree.hcl(file);
  if (hcl === null || hcl.errorLine !== null) return;
  const stop = (line: number, text: string) => {
    notes.add('stop', { file, line }, `Terragrunt 1.0 refuses ${text}.`, unit);
  };
  const check = (body: Body, schema: Schema, within: string) => {
    for (const { name, line } of body.attributes) {
      const advice = within === '' ? REMOVED.get(name) : undefined;
      if (advice !== undefined) stop(line, `${name}. ${advice}`);
      // In JSON only the schema tells a block from an attribute.
      else if (!file.endsWith('.json') && !schema.attributes.split(' ').includes(name)) {
        stop(line, `the attribute ${name}${within}`);
      }
    }
    for (const block of file.endsWith('.json') ? [] : body.blocks) {
      const inner = schema.blocks?.[block.type];
      if (inner) check(block, inner, ` in a ${block.type} block`);
      else if (inner === undefined)
        stop(notes.placeOf(file, [block.type, '{']).line, `the block ${block.type}${within}`);
    }
  };
  check(hcl, CONFIGURATION, '');

  for (const { value, line } of attributesIn(hcl)) {
    for (const { root, keys } of traversalsIn(value)) {
      if (root !== 'dependency' || keys[1] !== 'inputs') continue;
      const reference = `dependency.${keys[0] ?? 'NAME'}.inputs`;
      stop(notes.placeOf(file, [reference], line).line, `${reference}. Read an output of that unit instead`);
    }
  }
}
