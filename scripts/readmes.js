// The tables that the actions' READMEs get from action.yml.
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { ACTIONS, ROOT } from './actions.js';

const TABLES = /(?<=<!-- Written from action\.yml by `npm run bundle`\. -->\n)[^]*(?=<!-- End of the tables\. -->)/;

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.trim().replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? [] : [[head, head.map(() => '-'), ...rows].map(line).join('\n')];
}

/** Each README as it should be, by its path. */
export async function readmes() {
  const entries = ACTIONS.map(async ({ folder }) => {
    const file = path.join(ROOT, folder, 'README.md');
    const { inputs = {}, outputs = {} } = parse(fs.readFileSync(path.join(ROOT, folder, 'action.yml'), 'utf8'));
    const unset = (input) => (input.required ? 'required' : input.default === undefined ? '' : `\`${input.default}\``);
    const tables = [
      ...table(
        ['input', 'default', 'meaning'],
        Object.entries(inputs).map(([name, input]) => [`\`${name}\``, unset(input), input.description]),
      ),
      ...table(
        ['output', 'meaning'],
        Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]),
      ),
    ];
    const text = fs.readFileSync(file, 'utf8');
    if (!TABLES.test(text)) throw new Error(`${folder}/README.md lacks the two comments around its tables.`);
    const whole = text.replace(TABLES, () => `\n${tables.join('\n\n')}\n\n`);
    return [path.relative(ROOT, file), await format(whole, { ...(await resolveConfig(file)), filepath: file })];
  });
  return new Map(await Promise.all(entries));
}
