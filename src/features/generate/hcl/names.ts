export const GENERATED_FILE = 'terragucci.hcl';

/** How a file of ours begins, whatever its format. */
export const SIGNATURE = '# terragucci.hcl, written by `terragucci generate`';
export const HEADER = `${SIGNATURE} (format 1).\n# Do not edit it: change \`generate\` in terragucci.yml and run that command again.`;

export const INCLUDE_BLOCK = `include "terragucci" { path = find_in_parent_folders("${GENERATED_FILE}") }`;
