// Lets Node load .ts files, each of which esbuild has replaced with its JavaScript.
'use strict';
const fs = require('fs');
const Module = require('module');

require.extensions['.ts'] = (loaded, file) => {
  // A program with a top-level `await` is bundled into an ES module instead.
  const bundle = `${file}.mjs`;
  if (!fs.existsSync(bundle)) return loaded._compile(fs.readFileSync(file, 'utf8'), file);
  globalThis.require = Module.createRequire(file);
  return import(require('url').pathToFileURL(bundle));
};
