variable "domain" {
  type = string
}

variable "storage_gb" {
  type = number
}

locals {
  host = "db.${var.domain}"
}

resource "terraform_data" "server" {
  input = { host = local.host, storage_gb = var.storage_gb }
}

output "host" {
  value = local.host
}
