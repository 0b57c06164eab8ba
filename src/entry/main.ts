// What the bundle exports: the command line, the actions and their post step. Each loads only the code that it needs.

const ACTIONS = {
  root: () => import('./actions/root.js'),
  setup: () => import('./actions/setup.js'),
  'detect-units': () => import('./actions/detect-units.js'),
  'plan-wave': () => import('./actions/plan-wave.js'),
  gate: () => import('./actions/gate.js'),
  'apply-wave': () => import('./actions/apply-wave.js'),
  drift: () => import('./actions/drift.js'),
  check: () => import('./actions/check.js'),
  fmt: () => import('./actions/fmt.js'),
};

export async function cli(): Promise<void> {
  const { main } = await import('./cli/program.js');
  process.exitCode = await main(process.argv);
}

export async function action(name: keyof typeof ACTIONS): Promise<void> {
  const { startAction } = await import('./actions/start.js');
  await startAction(name, ACTIONS[name]);
}

export async function post(): Promise<void> {
  const { startPost } = await import('./actions/start.js');
  await startPost();
}
