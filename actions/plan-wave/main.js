import { action } from '../../dist/index.js';

await action('plan-wave');
