// A test sets `github.oidc` to `{ ids, template, organizationTemplate }`, each of which may be left out.
import { found, REPO } from '../calls.js';
import * as view from '../views.js';

export default {
  [`GET ${REPO}/actions/oidc/customization/sub`]({ github, needs }) {
    needs('actions', 'read');
    const { ids, template, organizationTemplate } = github.oidc ?? {};
    const { id, name, owner } = view.repository(github);
    // A repository that has ids because it is new or was renamed has not opted in, so only the prefix tells.
    const prefix = ids ? `repo:${owner.login}@${owner.id}/${name}@${id}` : `repo:${github.repository}`;
    return [
      200,
      {
        use_default: !template && !organizationTemplate,
        ...(template && { include_claim_keys: template }),
        ...(!github.enterprise && { use_immutable_subject: false, sub_claim_prefix: prefix }),
      },
    ];
  },

  'GET /orgs/{org}/actions/oidc/customization/sub'({ github, needs }) {
    needs('organization-administration', 'read');
    return [200, { include_claim_keys: found(github.oidc?.organizationTemplate) }];
  },
};
