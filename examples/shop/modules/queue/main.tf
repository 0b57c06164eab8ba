variable "name" {
  type = string
}

variable "domain" {
  type = string
}

# A queue cannot be renamed, and its id is not known until it exists.
resource "terraform_data" "queue" {
  triggers_replace = "${var.name}.${var.domain}"
}

output "id" {
  value = terraform_data.queue.id
}
