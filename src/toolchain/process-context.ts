import type { Workspace } from '../config/workspace.js';

export type ProcessContext = Pick<Workspace, 'dir' | 'env' | 'scratch' | 'signal'>;
