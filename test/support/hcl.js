// Building blocks of the throwaway repositories.

export const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATES")}/\${path_relative_to_include()}/state.json" }
}
`;

/** A module that keeps `var.value` in its state and passes it on. `id` is unknown until apply. */
export const BOX = `variable "value" { default = "" }
resource "terraform_data" "box" { input = var.value }
output "value" { value = var.value }
output "id" { value = terraform_data.box.id }
`;

/** A unit whose `value` input is the HCL expression given. `reads` are names of sibling units. */
export function unit(
  value,
  { reads = [], dependency = '', module = 'box', inputs = '', terraform = '', extra = '' } = {},
) {
  return [
    'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}',
    `terraform {\n  source = "\${get_repo_root()}/modules//${module}"\n  ${terraform}\n}`,
    ...reads.map((name) => `dependency "${name}" {\n  config_path = "../${name}"\n  ${dependency}\n}`),
    extra,
    `inputs = {\n  value = ${value}\n  ${inputs}\n}\n`,
  ].join('\n');
}

/** live/vpc <- live/db <- live/web; each keeps its upstream's value and adds its own name. */
export const layers = (dependency = '') => ({
  'live/vpc/terragrunt.hcl': unit('"vpc"'),
  'live/db/terragrunt.hcl': unit('"${dependency.vpc.outputs.value}>db"', { reads: ['vpc'], dependency }),
  'live/web/terragrunt.hcl': unit('"${dependency.db.outputs.value}>web"', { reads: ['db'], dependency }),
});
