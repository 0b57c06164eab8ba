// The `roots` and `projects` keys of terragucci.yml, which declare the roots that are not Terragrunt units.
import path from 'node:path';
import { z } from 'zod';
import { binaryName, glob } from './values.js';

const directory = z
  .string()
  .min(1, 'expected a directory. The working directory itself is "."')
  .overwrite((text) => path.posix.normalize(text).replace(/(.)\/+$/, '$1'))
  .refine((text) => !/^(\/|\.\.(\/|$))/.test(text), 'expected a path inside the directory of terragucci.yml');

const project = z.strictObject({
  path: directory.describe('The directory of the root module, or of the app.'),
  name: z
    .string()
    .regex(/^[^/:\p{Cc}]+$/u, 'expected a name without / and :')
    .optional()
    .describe('Makes the root `path:name`. With a wrapper it picks the stack.'),
  binary: binaryName.optional().describe('It wins over the `binary` of the whole file.'),
  wrapper: z.enum(['cdktf']).optional().describe('What writes the root module.'),
  workspace: z.string().optional().describe('For `TF_WORKSPACE`.'),
  var_files: z.array(z.string().min(1)).default([]).describe('Relative to `path`. A later one wins.'),
  inputs: z.array(glob).default([]).describe('Further paths that it reads.'),
  depends_on: z.array(glob).default([]).describe('The roots and units that apply first.'),
});

export type Project = z.output<typeof project>;

export function rootNameOf({ path: dir, name }: Pick<Project, 'path' | 'name'>): string {
  return name === undefined ? dir : `${dir}:${name}`;
}

/** The key and the message for each mistake in an entry, including conflicts with the entries before it. */
function* conflicts(entry: Project, earlier: readonly Project[]): Generator<[keyof Project, string]> {
  if (entry.wrapper === 'cdktf') {
    if (entry.name === undefined) yield ['name', 'this key is required with wrapper: cdktf, where it picks the stack'];
    else if (!/^[\w-]+$/.test(entry.name)) yield ['name', 'the name of a stack is made of letters, digits, - and _'];
    if (entry.var_files.length > 0) yield ['var_files', 'a cdktf stack takes no var_files. Set its values in the app'];
  }
  const sibling = earlier.find((other) => other.path === entry.path);
  if (sibling === undefined) return;
  if (sibling.name === undefined || entry.name === undefined) {
    yield ['name', `${entry.path} has several entries, so each of them needs a name`];
  } else if (earlier.some((other) => rootNameOf(other) === rootNameOf(entry))) {
    yield ['name', `${rootNameOf(entry)} is declared twice. Give each entry a name of its own`];
  }
  if (entry.wrapper !== sibling.wrapper) yield ['wrapper', disagreementMessage(entry, 'wrapper')];
  // If an entry names no binary, other keys decide it, so discovery checks that case.
  if (entry.binary && sibling.binary && entry.binary !== sibling.binary)
    yield ['binary', disagreementMessage(entry, 'binary')];
}

export function disagreementMessage(entry: Project, key: keyof Project): string {
  return `the entries of ${entry.path} share one init, so they must agree on ${key}`;
}

export const projectKeys = {
  roots: z
    .array(glob)
    .optional()
    .describe('The directories of the plain root modules. Unset: those with a backend. Not beside Terragrunt.'),
  projects: z
    .array(project)
    .superRefine((entries, context) => {
      entries.forEach((entry, index) => {
        for (const [key, message] of conflicts(entry, entries.slice(0, index))) {
          context.addIssue({ code: 'custom', path: [index, key], message });
        }
      });
    })
    .default([])
    .describe('Plain root modules and stacks of CDK for Terraform, in any repository.'),
};
