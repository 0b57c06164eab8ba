import picomatch from 'picomatch';

/** Tells whether a file matches a glob. Generated units live under a dot directory, so `*` matches those. */
export function fileMatcher(glob: string): (path: string) => boolean {
  const test = picomatch(glob.normalize().replace(/(.)\/+$/, '$1'), { dot: true });
  return (path) => test(path.normalize());
}

/** The directory of a root that is called `path:name`. Any other path stays as it is. */
export const withoutName = (path: string) => path.replace(/:[^/:]+$/, '');

/** Tells whether a root matches any of the user's globs. A glob that matches a directory covers its `path:name` roots. */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const tests = globs.map((glob) => {
    // To picomatch the working directory is no path that a wildcard stands for.
    if (glob === '**') return () => true;
    const test = fileMatcher(glob);
    const isNegated = /^!(?!\()/.test(glob);
    return (path: string) => {
      const directory = withoutName(path);
      if (directory === path) return test(path);
      return isNegated ? test(path) && test(directory) : test(path) || test(directory);
    };
  });
  return (path) => tests.some((test) => test(path));
}
