# Terragrunt generates these units under .terragrunt-stack/, from the templates in catalog/.
unit "queue" {
  source = "../../../catalog/queue"
  path   = "queue"
  values = { name = "orders", network = "../../../network" }
}

unit "worker" {
  source = "../../../catalog/worker"
  path   = "worker"
  values = { replicas = 2 }
}
