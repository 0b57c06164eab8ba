// What the jobs of every forge ask of their event.

export const PULL = "github.event_name == 'pull_request'";
/** Whether the pull request is no fork's, whose token cannot write. */
export const OWN = 'github.event.pull_request.head.repo.full_name == github.repository';
export const SCHEDULE = "github.event_name == 'schedule'";
export const COMMAND = "contains(github.event.comment.body, '/terragucci')";

export const BASE_REF = '${{ github.event.pull_request.base.ref }}';
/** A closed pull request may have no merge commit left, and the destroy of its copy needs none. */
export const COPY_REF = "${{ github.event.action == 'closed' && github.event.pull_request.base.ref || '' }}";
