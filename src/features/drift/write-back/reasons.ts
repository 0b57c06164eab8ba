// Why a live value is not written. None of them quotes a value.

export const REASONS = {
  deleted: 'It is a deleted resource, which no input brings back.',
  sensitive: 'It is a sensitive value.',
  decrypts: 'The unit decrypts a file with sops, so it may be a sensitive value.',
  plain: 'Only the inputs of a Terragrunt unit are written. Edit the code or the var files of this root.',
  generated: (stackFile: string) => `It is a generated unit. Edit its stack file, ${stackFile}.`,
  shared: (input: string, file: string) => `The input ${input} comes from a shared file, ${file}.`,
  sharedWith: (file: string, units: string) => `${file} is a shared file: it also configures ${units}.`,
  linked: (file: string) => `The unit's file is a link to a shared file, ${file}.`,
  needless: 'The code has the live value already.',
  expression: (input: string) => `The input ${input} is set by an expression.`,
  readFrom: (input: string, file: string) => `The input ${input} is set by an expression, from a shared file, ${file}.`,
  overridden: (input: string, source: string) => `The variable ${input} is set by ${source}, which overrides inputs.`,
  elsewhere: (input: string) =>
    `The variable ${input} is set outside the unit's own inputs: by an expression, a shared file or a tfvars file.`,
  computed: 'The module computes it with an expression.',
  literal: 'It is a literal in the module, not a variable.',
  unset: 'No variable of the module feeds it.',
  defaultTags: "It comes from the provider's default tags, not from the unit.",
  unapplied: 'The code has another value, which is merged and not yet applied. Writing the live one would undo that.',
  unreadable: (file: string) => `${file} cannot be edited: it is not HCL in UTF-8 that terragucci can read.`,
  contested: (input: string) => `The input ${input} feeds attributes whose live values differ.`,
  unsettled: (input: string) => `Writing ${input} does not settle the drift: the plan still changes the attribute.`,
  effect: (address: string) => `The edit would also change ${address}.`,
  failed: (cause: string) => `The plan fails with the live value. ${cause}`.trim(),
};
