include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../modules//service"
}

dependency "database" {
  config_path = "../database"
}

inputs = {
  replicas = 3
  settings = { DATABASE_HOST = dependency.database.outputs.host }
}
