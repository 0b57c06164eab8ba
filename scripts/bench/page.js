// How long the estate page takes to open 2,000 units in Chromium, and to answer a search and a selection.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../../test/support/chromium.js';
import { large, pageData, unitsOf } from '../../test/support/estates.js';
import { importSource } from '../source.js';
import { median } from './measure.js';

const RUNS = 5;
const MOST_MS = 2000;

const source = await importSource('report/page/assets', 'report/page/html', 'features/estate-page/contents');

const name = (index) => `live/unit-${index}`;
const reads = (index) => (index < 250 ? [] : [name(index - 250), name((index * 7) % 250)]);
const flat = unitsOf(Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [name(index), reads(index)])));
const ESTATES = {
  'in 250 directories, with 6,000 applies': large(),
  'in one directory': { ...large(), units: flat, records: [] },
};

/** From the start of `act` until the browser has painted what came of it. */
async function timed(page, act) {
  const start = performance.now();
  await act();
  await page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');
  return performance.now() - start;
}

async function measure(browser, file) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const open = await timed(page, () => page.goto(pathToFileURL(file).href));
  await page.locator('#count').getByText('2,000 units', { exact: true }).waitFor();
  const search = await timed(page, () => page.fill('#search', '1'));
  const select = await timed(page, () => page.press('#search', 'Enter'));
  await page.getByText('Blast radius', { exact: true }).waitFor();
  await page.close();
  return { open, search, select };
}

const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'terragucci-bench-'));
const browser = await launch();
try {
  console.log(`Chromium ${browser.version()}, ${os.cpus().length} × ${os.cpus()[0].model}, median of ${RUNS} runs`);
  for (const [shape, estate] of Object.entries(ESTATES)) {
    const file = path.join(directory, 'index.html');
    fs.writeFileSync(file, source.renderPage(pageData(source.contentsOf(estate)), source.assets));
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(browser, file));
    const msOf = (step) => Math.round(median(runs.map((run) => run[step])));
    const times = ['open', 'search', 'select'].map((step) => `${step} ${msOf(step)} ms`);
    console.log(`2,000 units ${shape} (${Math.round(fs.statSync(file).size / 1000)} kB): ${times.join(', ')}`);
    if (msOf('open') >= MOST_MS) process.exitCode = 1;
  }
} finally {
  await browser.close();
  fs.rmSync(directory, { recursive: true });
}
