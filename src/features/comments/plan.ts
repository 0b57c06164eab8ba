import { code, link, prose } from '../../report/markdown.js';
import { ciIn } from '../../workflow/context.js';
import { findNote } from '../../workflow/publish/notes.js';
import { type Answer, type CommandContext, Declined } from './command-context.js';
import { ownOpenPull } from './thread.js';

const BY_HAND = "push a commit, or open the pull request's run from its checks and re-run it there.";
const OLD_BASE = 'A rerun plans on the base that the run first had. To take in newer commits, update the branch.';

const named = (url: string) => link("pull request's run", url);

export const APPROVE_RUN = 'Select "Approve workflows to run" in the merge box';

/** The workflow run that planned what the pull request's note shows. */
export async function notedRun({ context, forge, thread }: CommandContext): Promise<number | undefined> {
  return (await findNote(forge, thread, context.workspace.prefix))?.marker.run[0];
}

/** A comment's run may not execute the pull request's code, so the forge starts one that may. */
export async function planCommand(request: CommandContext): Promise<Answer> {
  const { run } = request.context;
  const pull = await ownOpenPull(request, 'plan');
  if (run === null) throw new Declined(`This is no workflow run, so it cannot start one. To plan again, ${BY_HAND}`);
  const again = await ciIn(request.context).planAgain(pull, run.id, await notedRun(request));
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
    case 'unapproved':
      throw new Declined(`The ${named(again.url)} waits for approval. ${APPROVE_RUN}.`);
    case 'no-run':
      throw new Declined(
        `This workflow has no run for the head ${pull.head} to repeat. GitHub starts none while there is a conflict, or for a commit whose message has ${code('[skip ci]')}. Resolve any conflict, and push a commit.`,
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
