// Node knows the source maps only of modules, and the harness does not load a solution as one.
'use strict';
const fs = require('fs');
const Module = require('module');
const path = require('path');

/**
 * Loads a module that has the solution's name and source map, and none of its code.
 * @param {string} fileName
 */
exports.register = (fileName) => {
  const file = path.join(__dirname, fileName);
  const text = fs.readFileSync(file, 'utf8');
  new Module(file, module)._compile(text.slice(text.lastIndexOf('//# sourceMappingURL=')), file);
};
