import { APP_VARIABLES } from '../../config/schema.js';
import { messageOf } from '../../lib/errors.js';
import type { Check } from '../../report/doctor.js';
import { attempt } from './check.js';
import type { Automation } from './workflow/analysis.js';

/** Signing in tests the key, the installation and its permissions. There is no check where no App is in use. */
export function checkApp({ shape }: Automation, signIn?: (() => Promise<void>) | null): Promise<Check[]> {
  return attempt('app', async (check) => {
    if (!signIn) {
      const how = `Set ${APP_VARIABLES.id} and ${APP_VARIABLES.privateKey}, or the inputs app-id and app-private-key.`;
      return shape.app ? [check.skipped(`There is no key to sign in as the GitHub App ${shape.app.id}. ${how}`)] : [];
    }
    // A permission that the App lacks is a failure, where one that doctor's own token lacks only skips a check.
    const fault = await signIn().catch(messageOf);
    if (typeof fault === 'string') return [check.failed(fault)];
    return [check.ok('The GitHub App accepts the key, is installed here, and has the permissions that it needs.')];
  });
}
