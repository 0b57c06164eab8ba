import picomatch from 'picomatch';

/** Tells whether a path matches any of the user's globs. Generated units live under a dot directory, so `*` matches those. */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const tests = globs.map((glob) => picomatch(glob.normalize().replace(/(.)\/+$/, '$1'), { dot: true }));
  return (path) => tests.some((test) => test(path.normalize()));
}
