import { code, link, prose } from '../../report/markdown.js';
import { type Answer, type Asking, Declined } from './asking.js';
import { ownOpenPull } from './thread.js';

const BY_HAND = "push a commit, or open the pull request's run from its checks and re-run it there.";
const OLD_BASE = 'A rerun plans on the base that the run first had. To take in newer commits, update the branch.';

const named = (url: string) => link("pull request's run", url);

/** A comment's run may not execute the pull request's code, so the forge starts one that may. */
export async function planCommand(asking: Asking): Promise<Answer> {
  const { run } = asking.context;
  const pull = await ownOpenPull(asking, 'plan');
  if (run === null) throw new Declined(`This is no workflow run, so it cannot start one. To plan again, ${BY_HAND}`);
  const again = await asking.forge.planAgain(pull, run.id);
  switch (again.kind) {
    case 'repeated':
      return {
        reaction: 'done',
        blocks: [`Planning again in the ${named(again.url)}, which updates the note.`, OLD_BASE],
      };
    case 'running':
      return {
        reaction: 'seen',
        blocks: [`The ${named(again.url)} is still running. It updates the note when it has planned.`],
      };
    case 'no-run':
      throw new Declined(
        `This workflow has no run for the head ${pull.head} to repeat. Push a commit, and resolve any conflict: GitHub starts no run while there is one.`,
      );
    case 'started':
      return {
        reaction: 'done',
        blocks: [
          `Planning again in a run on ${code(pull.headBranch)}, which updates the note.`,
          `That takes the input ${code(again.input)} in the branch's workflow. Without it, ${BY_HAND}`,
        ],
      };
    case 'not-started':
      throw new Declined(`${prose(again.why)} To plan again, ${BY_HAND}`);
  }
}
