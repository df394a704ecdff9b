// The queues that LeetCode gives JavaScript, with the methods of datastructures-js 6.
'use strict';

class Deque {
  constructor(items = []) {
    this.items = new Map(items.map((item, index) => [index, item]));
    this.first = 0;
  }
  static fromArray(items) { return new this(items); }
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
}

class PriorityQueue {
  /** @param {(a: any, b: any) => number} compare positive if `b` comes out first */
  constructor(compare, items = []) {
    if (typeof compare !== 'function') throw new TypeError('PriorityQueue takes a compare function');
    this.compare = compare;
    this.heap = [];
    for (const item of items) this.enqueue(item);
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
  enqueue(item) {
    for (let child = this.heap.push(item) - 1; child > 0 && this.lift(child); ) child = (child - 1) >> 1;
    return this;
  }
  dequeue() {
    const { heap } = this;
    const first = this.front();
    const last = heap.pop();
    if (heap.length > 0) heap[0] = last;
    for (let child = 1; child < heap.length; child = 2 * child + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
      if (!this.lift(child)) break;
    }
    return first;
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

/** @param {number} sign 1 for the least first, -1 for the greatest */
const orderedQueue = (sign) =>
  class extends PriorityQueue {
    constructor(key = (item) => item, items = []) {
      const byKey = (a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)));
      super(typeof key === 'function' ? byKey : key.compare, items);
    }
  };

Object.assign(globalThis, {
  Deque,
  Queue,
  PriorityQueue,
  MinPriorityQueue: orderedQueue(1),
  MaxPriorityQueue: orderedQueue(-1),
});
