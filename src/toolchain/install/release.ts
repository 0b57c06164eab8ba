// Where each maker publishes its releases, their checksums and signatures, and which key must have signed them.
import { UserError } from '../../lib/errors.js';
import type { Tool } from '../tools.js';

export interface RemoteFile {
  /** The maker's host. A mirror takes its place. */
  origin: string;
  /** Empty at the top of the host. */
  folder: string;
  file: string;
}

/** Where a maker publishes its OpenPGP key. The server is not trusted: only the fingerprint is. */
export interface MakerKey extends RemoteFile {
  maker: string;
  fingerprint: string;
}

/** Each release of Terragrunt has the key among its files. */
const GRUNTWORK = {
  maker: 'Gruntwork',
  fingerprint: '68C80F86DF98E710C0F22E2E577774ACA847CC49',
  file: 'terragrunt-signing-key.asc',
};

const OPENTOFU: MakerKey = {
  maker: 'OpenTofu',
  fingerprint: 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80',
  origin: 'https://get.opentofu.org',
  folder: '',
  file: 'opentofu.asc',
};

const HASHICORP: MakerKey = {
  maker: 'HashiCorp',
  fingerprint: 'C874011F0AB405110D02105534365D9472D7468F',
  origin: 'https://www.hashicorp.com',
  folder: '.well-known',
  file: 'pgp-key.txt',
};

/** One file of a maker's release, and the list that has its checksum. */
export interface Release extends RemoteFile {
  /** The name of the list. Where the maker publishes none, the checksum itself. */
  checksums: string | { sha256: string };
  /** The detached OpenPGP signature of the list. Absent where the maker publishes none. */
  signature?: { file: string; key: MakerKey };
}

/** As Go names them. */
export interface Platform {
  os: 'linux' | 'darwin';
  arch: 'amd64' | 'arm64';
}

export function platformOf({ platform, arch }: { platform: string; arch: string }): Platform {
  if ((platform === 'linux' || platform === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
    return { os: platform, arch: arch === 'x64' ? 'amd64' : arch };
  }
  throw new UserError(`Tools cannot be installed on ${platform} ${arch}. Use a Linux or macOS runner, x64 or arm64.`);
}

/** Each maker has signed every release that terragucci supports. */
export function releaseOf(tool: Tool, version: string, platform: Platform): Release {
  const { os, arch } = platform;
  switch (tool) {
    case 'terragrunt': {
      const release = onGitHub('gruntwork-io/terragrunt', version, `terragrunt_${os}_${arch}`, 'SHA256SUMS');
      const key = { ...GRUNTWORK, origin: release.origin, folder: release.folder };
      return { ...release, signature: { file: 'SHA256SUMS.gpgsig', key } };
    }
    case 'tofu': {
      const checksums = `tofu_${version}_SHA256SUMS`;
      return {
        // Not the zip: a container has tar more often than unzip.
        ...onGitHub('opentofu/opentofu', version, `tofu_${version}_${os}_${arch}.tar.gz`, checksums),
        // The `.sig` beside it is cosign's.
        signature: { file: `${checksums}.gpgsig`, key: OPENTOFU },
      };
    }
    case 'terraform':
      return fromHashiCorp('terraform', version, platform);
  }
}

export function onGitHub(repository: string, version: string, file: string, checksums: Release['checksums']): Release {
  return { origin: 'https://github.com', folder: `${repository}/releases/download/v${version}`, file, checksums };
}

export function fromHashiCorp(product: string, version: string, { os, arch }: Platform): Release {
  return {
    origin: 'https://releases.hashicorp.com',
    folder: `${product}/${version}`,
    file: `${product}_${version}_${os}_${arch}.zip`,
    checksums: `${product}_${version}_SHA256SUMS`,
    signature: { file: `${product}_${version}_SHA256SUMS.sig`, key: HASHICORP },
  };
}
