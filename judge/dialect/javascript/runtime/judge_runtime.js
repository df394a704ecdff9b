// Makes every call to a JavaScript function or class. The format of calls and results is in dialect/wire.h.
'use strict';
const fs = require('fs');
const path = require('path');
const vm = require('vm');
const queuesFor = require('./judge_queues.js');

const MAX_NODES = 2000000; // A tree with more is taken to have a cycle.
const MAX_DEPTH = 8; // An array may contain itself.

// Globals, which the solution's own declarations hide.
globalThis.ListNode = function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
};
globalThis.TreeNode = function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
};

/** @returns {Generator<string>} each line of calls, as soon as it is whole */
function* callLines() {
  const buffer = Buffer.alloc(1 << 16);
  let partial = '';
  for (let size; (size = fs.readSync(3, buffer, 0, buffer.length, null)) > 0; ) {
    const lines = buffer.toString('latin1', 0, size).split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop();
    yield* lines;
  }
}

let lastTree = [];

/**
 * @param {() => string} token
 * @param {Function} Node
 * @param {boolean} tree
 */
function readNodes(token, Node, tree) {
  const count = Number(token());
  if (count < 0) return lastTree[~count];
  const nodes = [];
  if (tree) lastTree = nodes;
  while (nodes.length < count) {
    const val = Number(token());
    const node = Object.assign(new Node(val), tree ? { val, left: null, right: null } : { val, next: null });
    const slot = tree ? Number(token()) : 2 * nodes.length - 2;
    if (slot >= 0) nodes[slot >> 1][!tree ? 'next' : slot % 2 ? 'right' : 'left'] = node;
    nodes.push(node);
  }
  return nodes.length > 0 ? nodes[0] : null;
}

/**
 * @param {() => string} token
 * @param {string} element
 * @param {number} dimensions
 * @param {{ListNode: Function, TreeNode: Function}} types
 */
function read(token, element, dimensions, types) {
  if (dimensions > 0) {
    const items = [];
    for (let count = Number(token()); count > 0; count--) {
      items.push(read(token, element, dimensions - 1, types));
    }
    return items;
  }
  if (element === 'L') return readNodes(token, types.ListNode, false);
  if (element === 'T') return readNodes(token, types.TreeNode, true);
  const word = token();
  if (element === 'b') return word === '1';
  if (element === 'c' || element === 's') return Buffer.from(word.slice(1), 'hex').toString();
  const number = Number(word);
  const rounded = element === 'l' && !Number.isSafeInteger(number) && BigInt(number) !== BigInt(word);
  return rounded ? BigInt(word) : number;
}

/** @returns {?Array} nothing if the nodes form a cycle */
function listValues(head) {
  const values = [];
  for (let node = head, slow = head; node; ) {
    values.push(node.val);
    node = node.next;
    if (values.length % 2 === 0) slow = slow.next;
    if (node === slow) return null;
  }
  return values;
}

/** @returns {?Array} nothing if the nodes form a cycle */
function treeValues(root) {
  const order = [root];
  for (const node of order) {
    if (order.length > 2 * MAX_NODES + 1) return null;
    if (node) order.push(node.left, node.right);
  }
  return order.map((node) => (node ? node.val : null));
}

/** @returns {string} */
function encode(value, depth = 0) {
  // Beyond 2^53 the usual digits are rounded, and these are exact.
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return String(BigInt(value));
  if (value === null || ['number', 'bigint', 'boolean'].includes(typeof value)) return String(value);
  if (typeof value === 'string') return 'x' + Buffer.from(value).toString('hex');
  if (value === undefined) return 'null';
  if (typeof value !== 'object' || depth > MAX_DEPTH) return encode(typeof value);
  if ('val' in value && ('left' in value || 'next' in value)) {
    const values = 'left' in value ? treeValues(value) : listValues(value);
    return values ? encode(values, depth) : 'endless';
  }
  if (!(Symbol.iterator in value)) return encode(require('util').inspect(value));
  return `[ ${Array.from(value, (item) => encode(item, depth + 1)).join(' ')} ]`;
}

/** Ends the process on an error, showing only the solution's part of the stack. */
function callWith(callee, owner, values) {
  try {
    return callee(owner, values);
  } catch (failure) {
    const text = failure instanceof Error ? failure.stack : `Uncaught ${require('util').inspect(failure)}`;
    console.error(text.replace(/\n.*judgeCall[^]*/, ''));
    return process.exit(1);
  }
}

function stopMain() {
  if (process.exit === stopMain) throw new Error('main() has come to its tests');
  return [];
}

/** Runs a top-level `main()` for the tables that it fills, until it fails or exits. */
function runMain(main) {
  const { exit } = process;
  process.exit = stopMain;
  try {
    main();
  } catch {
    // It is a driver, and has no input here.
  } finally {
    process.exit = exit;
  }
}

/** @returns {boolean} whether it may keep something in a built-in object, such as `Math.memo` */
function mayChangeBuiltins(source) {
  const declared = (name) => new RegExp(`\\b(?:class|function|const|let|var)\\s+${name}\\b`).test(source);
  const builtin = `(?<![.\\w])(?:${Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^(?:[A-Z]\w+|console|process)$/.test(name) && !declared(name))
    .join('|')})(?:\\.\\w+|\\[[^\\]]*\\])`;
  const assignment = `${builtin}+\\s*(?:\\+\\+|--|[-+*/%|&^?]*=(?!=))|(?:\\+\\+|--)${builtin}`;
  // Adding a method at the top level does the same each time.
  const rest = source.replace(/^\w+\.prototype\.\w+\s*=\s*function\b/gm, '');
  return new RegExp(`${assignment}|definePropert|setPrototypeOf|__proto__`).test(rest);
}

/** @returns {() => boolean} whether a built-in that it names has gained a property, by any alias */
function builtinWatcher(source) {
  const words = new Set(source.match(/\b(?:[A-Z]\w+|console|process)\b/g));
  const builtins = [...words].map((name) => globalThis[name]).filter((value) => value === Object(value));
  const watched = builtins.map((builtin) => [builtin, Object.keys(builtin).length]);
  const prototypes = builtins.map((builtin) => builtin.prototype).filter(Boolean);
  const holdsData = (prototype) => Object.values(prototype).some((value) => typeof value !== 'function');
  const methodsOnly = prototypes.filter((prototype) => Object.keys(prototype).length === 0);
  return () => watched.some(([builtin, size]) => Object.keys(builtin).length !== size) || methodsOnly.some(holdsData);
}

/** @returns {() => void} removes what running the solution adds outside its own scope */
function rewinder(source) {
  if (mayChangeBuiltins(source)) process.exit(1); // New processes will make the calls.
  const globals = new Set(Object.keys(globalThis));
  const modules = new Set(Object.keys(require.cache));
  const hasModules = /\brequire\b/.test(source);
  const hasChangedBuiltins = builtinWatcher(source);
  return () => {
    if (hasChangedBuiltins()) process.exit(1);
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    if (!hasModules) return;
    for (const name of Object.keys(require.cache)) if (!modules.has(name)) delete require.cache[name];
  };
}

/**
 * @param {string} fileName
 * @param {string[]} expressions in the solution's scope, for the constructor and for each callee
 * @param {string} description as in dialect/target.h
 */
exports.serve = (fileName, expressions, description) => {
  const filename = path.join(__dirname, fileName);
  const callers = expressions.map((one) => `function judgeCall(judgeOwner, judgeValues) { return ${one}(...judgeValues); }`);
  const ending = `\n;return { callers: [${callers}], ListNode, TreeNode };`;
  const source = fs.readFileSync(filename, 'utf8').replace(/^#!/, '//');
  const queues = queuesFor(source);
  Object.assign(globalThis, queues, { judge_main: runMain, judge_stop: stopMain });
  if (/\b(?:_\.|AvlTree\b|BinarySearchTree\b)/.test(source)) Object.assign(globalThis, require('./judge_library.js'));
  const isQueues = (name) => /^@datastructures-js\/(priority-queue|queue|deque)$/.test(name);
  const ownRequire = Object.assign((name) => (isQueues(name) ? queues : require(name)), require);
  const names = ['require', 'module', 'exports', '__filename', '__dirname'];
  const load = vm.compileFunction(source + ending, names, { filename });
  const [constructor, ...callees] = description.split(';').map((part) => part.split(' ').filter(Boolean));
  const rewind = process.env.JUDGE_MANY_CALLS ? rewinder(source) : null;
  for (const line of callLines()) {
    const own = { exports: {} };
    const solution = load.call(own.exports, ownRequire, own, own.exports, filename, __dirname);
    let cursor = 0;
    const token = () => line.slice(cursor, (cursor = line.indexOf(' ', cursor) + 1) - 1);
    const readAll = (codes) => codes.map((code) => read(token, code[0], Number(code[1]), solution));
    const owner = callWith(solution.callers[0], null, readAll(constructor));
    let results = '';
    for (let number; (number = Number(token())) >= 0; ) {
      const [, returns, judged, ...codes] = callees[number];
      const values = readAll(codes);
      const result = callWith(solution.callers[number + 1], owner, values);
      results += `${number} ${returns === '-' ? '' : encode(result)} ${judged < 0 ? '' : encode(values[judged])} `;
    }
    fs.writeFileSync(4, results + '.\n');
    rewind?.();
  }
  process.exit(); // A driver may be waiting for input.
};
