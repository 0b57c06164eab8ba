// One comment, from its event to its answer.
import type { Forge } from '../../forge/forge.js';
import { messageOf, UsageError, UserError } from '../../lib/errors.js';
import { code, link, prose } from '../../report/markdown.js';
import type { Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';
import { notesOn } from '../../workflow/notes/marker.js';
import { applyCommand } from './apply.js';
import { approveCommand } from './approve.js';
import { type Answer, type Appliers, type Asking, Declined, Forwarded } from './asking.js';
import { type Command, commandOf, HELP } from './command.js';
import { isForOthers } from './concern.js';
import { lockCommand, unlockCommand } from './lock.js';
import { planCommand } from './plan.js';
import { type CommentEvent, readBack } from './said.js';
import { statusCommand } from './status.js';

export interface Means {
  forge: Forge;
  /** It can fail, as on a broken terragucci.yml, and that is answered too. */
  open: () => Promise<Context>;
  /** The working directory as it was given. */
  directory: string;
  appliers: Appliers;
  warn: (text: string) => void;
}

export type Outcome =
  | { kind: 'idle'; reason: string }
  | {
      kind: 'answered';
      text: string;
      report: Report | null;
      /** What broke while the command was carried out. A refusal is no fault. */
      fault: string | null;
      /** Why the answer could not be posted. */
      unposted: string | null;
    };

/** Carries out a comment's command, reacts and answers. A reaction or an answer that fails stops nothing. */
export async function answerComment(said: CommentEvent, means: Means): Promise<Outcome> {
  const { forge, appliers, warn } = means;
  const { thread } = said;
  const command = commandOf(said.body);
  if (command === null) return { kind: 'idle', reason: 'the comment is no /terragucci command' };
  // Two bots could answer each other for ever.
  if (said.bot) return { kind: 'idle', reason: 'a bot wrote the comment' };
  if (said.action === 'deleted') return { kind: 'idle', reason: 'the comment was deleted' };

  let place = means.directory === '.' ? null : means.directory;
  let exists = true;
  const about: string[] = [];
  const react = async (reaction: Answer['reaction']) => {
    const failure = exists ? await forge.react(said.id, reaction).then(() => null, messageOf) : null;
    if (failure !== null) warn(failure);
  };
  let answer: Answer;
  let fault: string | null = null;
  try {
    const [heard, pull, notes] = await Promise.all([
      readBack(forge, said),
      forge.pullRequestOf(thread),
      notesOn(forge, thread),
    ]);
    exists = heard.comment !== null;
    if (heard.comment) about.push(link('comment', heard.comment.url));
    const context = await means.open();
    const { prefix } = context.workspace;
    place = prefix === '.' && notes.every(({ marker }) => marker.directory === '.') ? null : prefix;
    if (context.run) about.push(link('run', context.run.url));
    if (await isForOthers({ context, forge, thread, pull }, notes, command)) {
      return { kind: 'idle', reason: 'the comment is about another working directory' };
    }
    if (heard.flaw !== null) throw new Declined(heard.flaw);
    await react('seen');
    answer = await carryOut(command, { context, forge, appliers, comment: heard.comment, thread, pull });
    if (answer.reaction !== 'seen') await react(answer.reaction);
  } catch (error) {
    if (error instanceof Forwarded) return { kind: 'idle', reason: error.message };
    if (!(error instanceof Declined)) fault = messageOf(error);
    answer = { reaction: 'refused', blocks: blocksOf(error) };
    await react('refused');
  }

  const name = command.name === 'unclear' ? 'terragucci' : `terragucci ${command.name}`;
  const title = `**${name}**${place === null ? '' : ` in ${code(place)}`}`;
  const foot = [`asked by ${code(said.author)}`, ...about].join(' · ');
  const text = `${[title, ...answer.blocks, `<sub>${foot}</sub>`].join('\n\n')}\n`;
  const unposted = await forge.addComment(thread, text).then(() => null, messageOf);
  return { kind: 'answered', text, report: answer.report ?? null, fault, unposted };
}

async function carryOut(command: Command, asking: Asking): Promise<Answer> {
  switch (command.name) {
    case 'plan':
      return planCommand(asking);
    case 'apply':
      return applyCommand(asking);
    case 'approve':
      return approveCommand(asking, command.digits);
    case 'lock':
      return lockCommand(asking);
    case 'unlock':
      return unlockCommand(asking);
    case 'status':
      return statusCommand(asking);
    case 'help':
      return { reaction: 'done', blocks: HELP };
    case 'unclear':
      throw new Declined(command.why, ...HELP);
  }
}

function blocksOf(error: unknown): string[] {
  if (error instanceof Declined) return error.blocks.with(0, `Refused. ${error.blocks[0] ?? ''}`);
  // Nobody has vetted the text of any other error, and only the log masks the job's secrets.
  const isWorded = error instanceof UserError || error instanceof UsageError;
  return [isWorded ? `Stopped: ${prose(error.message)}` : "Stopped. The run's log says why."];
}
