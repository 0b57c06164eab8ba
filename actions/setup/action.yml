name: terragucci setup
description: Installs Terragrunt and OpenTofu or Terraform, signatures verified, and caches the providers and engines.

inputs:
  working-directory:
    description: The folder that has terragucci.yml and the units.
    default: .
  token:
    description: Not used. It is accepted so that every terragucci action can be given the same inputs.
    default: ${{ github.token }}
  app-id:
    description: Not used, like token.
  app-private-key:
    description: Not used, like token.
  mirror:
    description: A URL that takes the place of the makers' hosts in downloads of the tools and of their signing keys.
  signing-keys:
    description: Armored OpenPGP public keys that may sign a download. A maker's key that is given here is not downloaded.
  cache:
    description: Whether units share their providers, and later runs get them and the engines from the repository's cache.
    default: 'true'

# All actions share the bundle in dist/ and start it by a main.js beside their action.yml.
# Those of the root action are actions/main.js and actions/post.js.
runs:
  using: node24
  main: main.js
  post: post.js
  # Not after a cancel, which can leave a provider half written.
  post-if: success()
