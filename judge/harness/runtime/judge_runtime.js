// Makes every call to a JavaScript function. The format of calls and results is in harness/wire.h.
'use strict';
const fs = require('fs');
const path = require('path');
const vm = require('vm');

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

/**
 * @param {() => string} token
 * @param {Function} Node
 * @param {boolean} tree
 */
function readNodes(token, Node, tree) {
  const nodes = [];
  for (let count = Number(token()); nodes.length < count; ) {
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
function callWith(solution, values) {
  try {
    return solution.judgeCall(...values);
  } catch (failure) {
    const text = failure instanceof Error ? failure.stack : `Uncaught ${require('util').inspect(failure)}`;
    console.error(text.replace(/\n.*judgeCall[^]*/, ''));
    return process.exit(1);
  }
}

/**
 * @param {string} fileName
 * @param {string} callee an expression, in the solution's scope, for the function to call
 * @param {string} codes
 * @param {number} judged
 */
exports.serve = (fileName, callee, codes, judged) => {
  const filename = path.join(__dirname, fileName);
  const ending = `\n;return { judgeCall: (...judgeArguments) => ${callee}(...judgeArguments), ListNode, TreeNode };`;
  const source = fs.readFileSync(filename, 'utf8').replace(/^#!/, '//') + ending;
  const own = { exports: {} };
  const names = ['require', 'module', 'exports', '__filename', '__dirname'];
  const load = vm.compileFunction(source, names, { filename });
  const solution = load.call(own.exports, require, own, own.exports, filename, __dirname);
  const types = codes.split(' ').filter(Boolean);
  for (const line of callLines()) {
    let cursor = 0;
    const token = () => line.slice(cursor, (cursor = line.indexOf(' ', cursor) + 1) - 1);
    const values = types.map((code) => read(token, code[0], Number(code[1]), solution));
    const result = callWith(solution, values);
    fs.writeFileSync(4, encode(judged < 0 ? result : values[judged]) + ' .\n');
  }
};
