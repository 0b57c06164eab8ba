# A real estate keeps its state in a bucket. The shop keeps it in a folder, outside the checkout.
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config = {
    path = "${get_env("SHOP_STATE", "${get_env("HOME")}/.terragucci-shop")}/${path_relative_to_include()}/terraform.tfstate"
  }
}
