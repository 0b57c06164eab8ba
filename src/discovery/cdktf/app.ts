// An app of CDK for Terraform: what its files tell, and what only a synth does.
import path from 'node:path';
import type { Project } from '../../config/projects.js';
import { CDKTF_FILE, isByproduct, NOT_SOURCES } from '../../core/units/file-names.js';
import { ANY } from '../../core/units/pattern.js';
import type { Failed } from '../../execution/types.js';
import type { Dialect } from '../../hcl/dialect.js';
import { evaluate } from '../../hcl/evaluate.js';
import { attributeOf } from '../../hcl/syntax.js';
import { stringsIn, UNKNOWN } from '../../hcl/value.js';
import { Findings } from '../findings.js';
import type { Layout } from '../layout.js';
import { type PlainReading, readCode, readEntry } from '../roots/reading.js';
import { Tree } from '../tree.js';
import { sourcesOfApp } from './sources.js';
import { synth, type Synthed } from './synth.js';

export type Synthesis = Synthed | Failed;

export function readApp(layout: Omit<Layout, 'plain'>, entry: Project, dialect: Dialect): PlainReading {
  const { tree } = layout;
  const hasManifest = tree.files(path.resolve(tree.dir, entry.path)).includes(CDKTF_FILE);
  const reading = readEntry(layout, entry, dialect, (name) => (hasManifest ? name === CDKTF_FILE : !isByproduct(name)));
  const { dir, findings } = reading;
  const except = NOT_SOURCES.flatMap((name) => [name, `${name}/${ANY}`, `${ANY}/${name}`, `${ANY}/${name}/${ANY}`]);
  findings.claim(dir, { extent: 'unit', verb: 'holds', except });

  const settings = tree.hcl(path.join(dir, CDKTF_FILE));
  const modules = settings && attributeOf(settings, 'terraformModules');
  const sources = modules ? stringsIn(evaluate(modules.value, { variable: () => UNKNOWN, call: () => undefined })) : [];
  for (const source of sources.filter((text) => text.startsWith('../'))) {
    findings.claim(path.resolve(dir, source), { extent: 'tree', verb: 'uses' });
  }
  const { outside, mayReadState } = sourcesOfApp(layout, dir);
  for (const place of outside) findings.claim(place, { extent: 'tree', verb: 'uses', except });
  return { ...reading, mayReadState };
}

/** Synthesizes the app, and fills in the stack's `module`. */
export async function readStack({ workspace }: Layout, reading: PlainReading): Promise<Synthesis> {
  const { name, plain, dialect, entry } = reading;
  const binary = { kind: 'named', name: entry.binary ?? workspace.config.binary ?? dialect } as const;
  const synthesis = await synth(workspace, { path: name, plain, binary });
  if (synthesis.kind === 'failed') return synthesis;
  // Its claims stay out of the reach and the fingerprint, which must not depend on whether a synth has run.
  const findings = new Findings(await Tree.open(workspace), reading.findings.env);
  reading.module = readCode(findings, synthesis.directory, plain, dialect);
  reading.findings.decrypts = findings.decrypts;
  return synthesis;
}
