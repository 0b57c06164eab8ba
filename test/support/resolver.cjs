// The source names its imports `.js`, as Node wants them; the files are `.ts`.
module.exports = (request, options) => {
  try {
    return options.defaultResolver(request, options);
  } catch (error) {
    if (!request.startsWith('.') || !request.endsWith('.js')) throw error;
    return options.defaultResolver(request.replace(/\.js$/, '.ts'), options);
  }
};
