// The code of a module as the binary has run it: fetched, and with the generated files.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { isCode } from '../../core/units/file-names.js';
import type { HclParser } from '../../hcl/parser.js';
import type { HclFile } from '../../hcl/syntax.js';
import { UserError } from '../../lib/errors.js';
import { parseAs } from '../../lib/json.js';
import { decodeOrNull, NOT_UTF8 } from '../../lib/text.js';

const manifestSchema = z.object({ Modules: z.array(z.object({ Key: z.string(), Dir: z.string() })) });

export function moduleIn(parser: HclParser, directory: string): HclFile[] {
  return [...filesIn(parser, directory).values()];
}

/** The code of a module, by the names of its files. */
export function filesIn(parser: HclParser, directory: string): Map<string, HclFile> {
  const names = fileNamesIn(directory).filter(isCode);
  return new Map(names.map((name) => [name, parseFile(parser, path.join(directory, name))]));
}

/** A cheap test for a word in the module's code, which spares most modules from being parsed. */
export function mentions(directory: string | undefined, ...words: string[]): boolean {
  if (directory === undefined) return false;
  return fileNamesIn(directory)
    .filter(isCode)
    .map((name) => fs.readFileSync(path.join(directory, name)))
    .some((content) => words.some((word) => content.includes(word)));
}

/** The directories of the modules that `init` has installed, by the names of their calls joined with dots. */
export function installedModules(workingDirectory: string, dataDirectory: string): Map<string, string> {
  const file = path.join(dataDirectory, 'modules', 'modules.json');
  if (!isFile(file)) return new Map();
  const { Modules } = parseAs(manifestSchema, fs.readFileSync(file, 'utf8'), 'The list of modules');
  return new Map(Modules.map(({ Key, Dir }) => [Key, path.resolve(workingDirectory, Dir)]));
}

/** Refuses a file that is not UTF-8. That stops one unit and not the run, as the file may be a fetched module's. */
export function parseFile(parser: HclParser, file: string): HclFile {
  const text = decodeOrNull(fs.readFileSync(file));
  if (text === null) throw new UserError(`${path.basename(file)} ${NOT_UTF8}`);
  return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}

export function fileNamesIn(directory: string): string[] {
  const isDirectory = fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory();
  return isDirectory ? fs.readdirSync(directory).filter((name) => isFile(path.join(directory, name))) : [];
}

export const isFile = (file: string) => fs.existsSync(file) && fs.statSync(file).isFile();
