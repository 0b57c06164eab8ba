/** The commands of the root action that can take the lease or a state lock. */
const WITH_LOCKS = ['apply', 'comment', 'ephemeral', 'sweep'];

/** Whether the step may write a state, or hold the lease or a state lock. Any other step can be killed without loss. */
export async function needsWorker(action: string): Promise<boolean> {
  const { GITHUB_EVENT_NAME: event = '', TERRAGUCCI_JOB } = process.env;
  const isPullRequest = event.startsWith('pull_request') || event === 'merge_group';
  if (action === 'apply-wave') return true;
  if (action === 'plan-wave') return !isPullRequest;
  if (action !== 'root') return false;

  // Read without @actions/core, which a step that only follows its worker need not load.
  const command = process.env.INPUT_COMMAND?.trim();
  if (command) return WITH_LOCKS.includes(command);
  if (!isPullRequest) return true;
  // Outside the workflow that init writes, the step that plans a pull request also applies its copy.
  if (TERRAGUCCI_JOB || event !== 'pull_request') return false;
  const { loadConfig } = await import('../../../config/load.js');
  const { directoryInput } = await import('../inputs.js');
  return loadConfig(directoryInput()).then(
    ({ ephemeral }) => ephemeral !== undefined,
    // The action itself reports the fault.
    () => false,
  );
}
