/** What the ledger and the messages call the request for an export. */
export const exportName = (path: string, version: string | null) =>
  `the export of ${path}${version === null ? '' : ` at version ${version}`}`;
