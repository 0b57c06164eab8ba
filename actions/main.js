// Starts the action at the repository's root. Every other action has a main.js beside its action.yml.
import { action } from '../dist/index.js';

await action('root');
