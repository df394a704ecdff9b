// The parts of lodash, and of the search trees of datastructures-js, that solutions commonly use.
'use strict';

/** @returns {number} the first index at which `isPast` holds, as it does from there on */
function firstIndex(items, isPast) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

const natural = (a, b) => (a > b) - (a < b);

/** @param by a function, the name of a property, or nothing for the item itself */
const keyOf = (item, by) => (by === undefined ? item : typeof by === 'function' ? by(item) : item[by]);

/** @param {number} sign 1 for the greatest, -1 for the least */
const extreme = (items, by, sign) =>
  items.length === 0 ? undefined : items.reduce((a, b) => (sign * natural(keyOf(b, by), keyOf(a, by)) > 0 ? b : a));

const _ = {
  sortedIndexBy: (items, value, by) => firstIndex(items, (item) => keyOf(item, by) >= keyOf(value, by)),
  sortedLastIndexBy: (items, value, by) => firstIndex(items, (item) => keyOf(item, by) > keyOf(value, by)),
  sumBy: (items, by) => (items.length === 0 ? 0 : Array.from(items, (item) => keyOf(item, by)).reduce((a, b) => a + b)),
  minBy: (items, by) => extreme(items, by, -1),
  maxBy: (items, by) => extreme(items, by, 1),
  sortedIndex: (items, value) => _.sortedIndexBy(items, value),
  sortedLastIndex: (items, value) => _.sortedLastIndexBy(items, value),
  sum: (items) => _.sumBy(items),
  min: (items) => _.minBy(items),
  max: (items) => _.maxBy(items),
  uniq: (items) => [...new Set(items)],
  last: (items) => items[items.length - 1],
};

// A sorted array, whose moves are quick at the sizes of a site's cases.
class BinarySearchTree {
  constructor(compare) {
    this.compare = compare ?? natural;
    this.clear();
  }
  clear() { this.values = []; }
  count() { return this.values.length; }
  placeOf(value, orEqual = true) {
    return firstIndex(this.values, (item) => (orEqual ? this.compare(item, value) >= 0 : this.compare(item, value) > 0));
  }
  nodeAt(place) {
    const value = this.values[place];
    return place in this.values ? { getValue: () => value } : null;
  }
  has(value) { return this.placeOf(value) < this.placeOf(value, false); }
  find(value) { return this.has(value) ? this.nodeAt(this.placeOf(value)) : null; }
  min() { return this.nodeAt(0); }
  max() { return this.nodeAt(this.count() - 1); }
  ceil(value, orEqual = true) { return this.nodeAt(this.placeOf(value, orEqual)); }
  floor(value, orEqual = true) { return this.nodeAt(this.placeOf(value, !orEqual) - 1); }
  upperBound(value, orEqual) { return this.ceil(value, orEqual); }
  lowerBound(value, orEqual) { return this.floor(value, orEqual); }
  insert(value) {
    this.values.splice(this.placeOf(value), this.has(value) ? 1 : 0, value);
    return this;
  }
  remove(value) { return this.has(value) && this.values.splice(this.placeOf(value), 1).length > 0; }
}

module.exports = { _, BinarySearchTree, AvlTree: BinarySearchTree };
