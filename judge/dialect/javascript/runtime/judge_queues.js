// The queues that LeetCode gives JavaScript, with the methods of datastructures-js. The site has
// had versions 5 and 6 of the priority queues, and solutions for both are about.
'use strict';

class Deque {
  constructor(items = []) {
    this.items = new Map(items.map((item, index) => [index, item]));
    this.first = 0;
  }
  static fromArray(items) { return new this(items); }
  clone() { return new this.constructor(this.toArray()); }
  size() { return this.items.size; }
  isEmpty() { return this.size() === 0; }
  clear() { this.items.clear(); }
  front() { return this.isEmpty() ? null : this.items.get(this.first); }
  back() { return this.isEmpty() ? null : this.items.get(this.first + this.size() - 1); }
  toArray() { return Array.from({ length: this.size() }, (_, i) => this.items.get(this.first + i)); }
  pushFront(item) {
    this.items.set(--this.first, item);
    return this;
  }
  pushBack(item) {
    this.items.set(this.first + this.size(), item);
    return this;
  }
  popFront() {
    const item = this.front();
    this.items.delete(this.first++);
    return item;
  }
  popBack() {
    const item = this.back();
    this.items.delete(this.first + this.size() - 1);
    return item;
  }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
  contains(wanted) { return this.toArray().some(typeof wanted === 'function' ? (item) => wanted(item) : (item) => item === wanted); }
}

class PriorityQueue {
  /** @param order a function, or `{compare}`, that is positive if its second item comes out first */
  constructor(order, items) {
    this.compare = order?.compare ?? order;
    if (typeof this.compare !== 'function') throw new TypeError('PriorityQueue takes a compare function');
    this.heap = [...(items ?? [])];
    for (let parent = (this.heap.length >> 1) - 1; parent >= 0; parent--) this.sink(parent);
  }
  static fromArray(items, order) { return new this(order, items); }
  size() { return this.heap.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.heap = []; }
  front() { return this.isEmpty() ? null : this.heap[0]; }
  back() { return this.heap.reduce((a, b) => (this.compare(b, a) > 0 ? b : a), this.front()); }
  toArray() { return [...this.heap].sort(this.compare); }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  contains(test) { return this.heap.some((item) => test(item)); }
  remove(test) {
    const items = this.toArray();
    const removed = [];
    this.heap = [];
    for (const item of items) (test(item) ? removed : this.heap).push(item);
    return removed;
  }
  // Empties the queue, as the library's does.
  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) yield this.dequeue();
  }
  enqueue(item) {
    for (let child = this.heap.push(item) - 1; child > 0 && this.lift(child); ) child = (child - 1) >> 1;
    return this;
  }
  dequeue() {
    const first = this.front();
    const last = this.heap.pop();
    if (!this.isEmpty()) this.heap[0] = last;
    this.sink(0);
    return first;
  }
  sink(parent) {
    const { heap } = this;
    for (let child = 2 * parent + 1; child < heap.length; child = 2 * child + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
      if (!this.lift(child)) break;
    }
  }
  // Swaps an item with its parent if they are out of order.
  lift(child) {
    const { heap } = this;
    const parent = (child - 1) >> 1;
    if (!(this.compare(heap[parent], heap[child]) > 0)) return false;
    [heap[parent], heap[child]] = [heap[child], heap[parent]];
    return true;
  }
}

/**
 * Version 5 gives items back as `{priority, element}`. It is told by a `priority` option, by a
 * priority beside the item, or by plain values in a solution that reads `element`.
 * @param {number} sign 1 for the least first, -1 for the greatest
 * @param {boolean} readsElements
 */
const orderedQueue = (sign, readsElements) =>
  class extends PriorityQueue {
    constructor(options, items) {
      const byKey = (key) => (a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)));
      super(options?.compare ?? byKey(typeof options === 'function' ? options : (item) => item), items);
      this.hasOwnOrder = typeof options === 'function' || Boolean(options?.compare);
      this.priorityOf = options?.priority;
      this.byPriority = byKey((entry) => entry.priority);
    }
    enqueue(element, priority) {
      const isEntry = this.priorityOf || priority !== undefined || (readsElements && typeof element !== 'object');
      if (this.hasOwnOrder || !isEntry) return super.enqueue(element);
      this.compare = this.byPriority;
      return super.enqueue({ priority: Number(priority ?? this.priorityOf?.(element) ?? element), element });
    }
  };

/** @param {string} source the solution's */
module.exports = (source) => {
  const readsElements = /\.(?:element|priority)\b|\{[^{}]*\belement\b[^{}]*\}\s*(?:=|of\b)|['"]element['"]/.test(source);
  return {
    Deque,
    Queue,
    PriorityQueue,
    MinPriorityQueue: orderedQueue(1, readsElements),
    MaxPriorityQueue: orderedQueue(-1, readsElements),
  };
};
