// The post step of the action at the repository's root.
import { post } from '../dist/index.js';

await post();
