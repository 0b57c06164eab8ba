variable "replicas" {
  type = number
}

variable "settings" {
  type = map(string)
}

resource "terraform_data" "deployment" {
  input = { replicas = var.replicas, settings = var.settings }
}
