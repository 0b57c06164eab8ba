// What the jobs of every forge ask of their event.
import { STARTED_FOR } from '../ci.js';

export const PULL = "github.event_name == 'pull_request'";
/** Whether the pull request is no fork's, whose token cannot write. */
export const OWN = 'github.event.pull_request.head.repo.full_name == github.repository';
export const SCHEDULE = "github.event_name == 'schedule'";
export const COMMAND = "contains(github.event.comment.body, '/terragucci')";

// GitHub delays and drops schedules most at the start of an hour.
export const DAILY_CRON = '17 5 * * *';
export const CATCH_UP_CRON = '47 */2 * * *';
/** By exclusion, so that a user who moves the daily check does not turn it off. */
export const DAILY = `github.event.schedule != '${CATCH_UP_CRON}'`;

/** Unlike `inputs`, every forge has this. */
export const PURPOSE = `github.event.inputs.${STARTED_FOR}`;
export const FOR_DRIFT = `${PURPOSE} == 'drift'`;
export const NOT_FOR_DRIFT = `${PURPOSE} != 'drift'`;
export const FOR_COMMENT = `startsWith(${PURPOSE}, 'comment')`;

export const BASE_REF = '${{ github.event.pull_request.base.ref }}';
/** A closed pull request may have no merge commit left, and the destroy of its copy needs none. */
export const COPY_REF = "${{ github.event.action == 'closed' && github.event.pull_request.base.ref || '' }}";
