// The inputs of `workflow_dispatch` that terragucci sets in the runs that it starts.

/** Tells a run why terragucci started it. */
export const STARTED_FOR = 'started-for';

/** On Forgejo and Gitea, names the pull request that `/terragucci plan` wants planned again. */
export const REPLAN = 'replan';
