variable "environment" {
  type = string
}

locals {
  domain = "${var.environment}.shop.internal"
}

resource "terraform_data" "zone" {
  input = local.domain
}

output "domain" {
  value = local.domain
}
