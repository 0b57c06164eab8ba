/**
 * The block that has OpenTofu encrypt the `targets`, which are `state` and `plan`. `passphrase` is an HCL expression.
 * Each start of the binary derives the key again, and SHA-256 does that in half the time of the default.
 */
export const encryption = (targets, passphrase = '"sixteen characters at least"') => `terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase    = ${passphrase}
      iterations    = 200000
      hash_function = "sha256"
    }
    method "aes_gcm" "cipher" { keys = key_provider.pbkdf2.key }
    ${targets.map((target) => `${target} { method = method.aes_gcm.cipher }`).join('\n    ')}
  }
}
`;
