include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "${dirname(find_in_parent_folders("root.hcl"))}/modules//service"
}

dependency "queue" {
  config_path = "../queue"
}

inputs = {
  replicas = values.replicas
  settings = { QUEUE_ID = dependency.queue.outputs.id }
}
