include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "${dirname(find_in_parent_folders("root.hcl"))}/modules//queue"
}

dependency "network" {
  config_path = values.network
}

inputs = {
  name   = values.name
  domain = dependency.network.outputs.domain
}
