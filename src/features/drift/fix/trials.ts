// Proves edits by planning them. The units of a wave are tried together, one run of Terragrunt a round.
import type { Plan } from '../../../core/plan/plan.js';
import type { Driver } from '../../../execution/types.js';
import { effectsOf, resourcesIn, settles } from '../write-back/proof.js';
import { sift, type Sifted, type Verdict } from '../write-back/search.js';
import { trace } from '../write-back/trace.js';
import type { UnitFile } from '../write-back/unit-file.js';
import { alike, overlap, partAt, type Path } from '../write-back/values.js';
import { type Edit, nameOf } from './draft.js';
import { REASONS } from './reasons.js';
import type { Subject } from './subject.js';

export interface Candidate {
  subject: Subject;
  file: UnitFile;
  edits: Edit[];
  /** What may be shown of a failed plan's error. */
  excerpt(cause: string): string;
}

/** Leaves each file with the edits that are kept. If it throws, the caller puts the files back. */
export async function prove(driver: Driver, wave: ReadonlyMap<string, Candidate>): Promise<Map<string, Sifted<Edit>>> {
  const results = new Map<string, Sifted<Edit>>();
  const searches = [...wave].map(([path, candidate]) => {
    const search = sift(candidate.edits);
    return { path, candidate, search, step: search.next() };
  });
  while (results.size < wave.size) {
    const going = searches.filter(({ path }) => !results.has(path));
    for (const { path, candidate, step } of going) {
      candidate.file.write(candidate.subject.inputs.with(step.done ? step.value.kept : step.value).text);
      if (step.done) results.set(path, step.value);
    }
    const plans = await driver.compare(going.flatMap(({ path, step }) => (step.done ? [] : path)));
    for (const each of going) {
      const { path, candidate, step, search } = each;
      if (step.done) continue;
      const planned = plans.get(path);
      each.step = search.next(
        planned?.kind === 'planned'
          ? judge(candidate.subject, step.value, planned.plan)
          : { blamed: new Map(), fault: REASONS.failed(candidate.excerpt(planned?.cause ?? '')) },
      );
    }
  }
  return results;
}

function judge(subject: Subject, edits: readonly Edit[], trial: Plan): Verdict<Edit> {
  const verdict: Verdict<Edit> = { blamed: new Map(), fault: null };
  for (const edit of edits) {
    if (edit.targets.every((target) => settles(trial, target))) continue;
    verdict.blamed.set(edit, REASONS.unsettled(nameOf(edit.input.slice(0, 1))));
  }
  const planned = resourcesIn(subject.plan);
  const varies = ([name = '', ...keys]: Path) =>
    !alike(partAt(subject.variables[name]?.value, keys), partAt(trial.variables[name]?.value, keys));
  for (const { address, path, wasPending } of effectsOf(subject.plan, trial)) {
    const sources = path.length > 0 ? trace(subject, address, path, planned.get(address)?.change.after) : [];
    const inputs = sources.flatMap((source) => (source.kind === 'variable' ? [source.input] : []));
    const causes = edits.filter((edit) => inputs.some((input) => overlap(input, edit.input)));
    // An input such as `timestamp()` differs in every plan, and providers repeat the tags.
    const isUnrelated = wasPending && (inputs.some(varies) || sources[0]?.kind === 'absent');
    for (const edit of causes) if (!verdict.blamed.has(edit)) verdict.blamed.set(edit, REASONS.effect(address));
    if (causes.length === 0 && !isUnrelated) verdict.fault ??= REASONS.effect(address);
  }
  return verdict;
}
