// LeetCode supplies lodash as `_`. These are the few functions that solutions to these games use,
// for when it is not installed. Any other is reported as a missing module.
"use strict";

/** @typedef {readonly number[]} Numbers */

module.exports = {
  sum: (/** @type {Numbers} */ values) => values.reduce((a, b) => a + b, 0),
  max: (/** @type {Numbers} */ values) => (values.length ? values.reduce((a, b) => Math.max(a, b)) : undefined),
  min: (/** @type {Numbers} */ values) => (values.length ? values.reduce((a, b) => Math.min(a, b)) : undefined),
  last: (/** @type {Numbers} */ values) => values[values.length - 1],

  /**
   * @param {number} count
   * @param {(index: number) => unknown} make
   */
  times: (count, make = (index) => index) => Array.from({ length: count }, (_, index) => make(index)),

  /**
   * @param {number} start
   * @param {number} [end]
   * @param {number} [step]
   */
  range(start, end, step) {
    const [from, to] = end === undefined ? [0, start] : [start, end];
    const by = step ?? (from < to ? 1 : -1);
    return Array.from({ length: Math.max(0, Math.ceil((to - from) / (by || 1))) }, (_, i) => from + i * by);
  },

  /**
   * @param {(...values: unknown[]) => unknown} compute
   * @param {(...values: unknown[]) => unknown} keyOf
   */
  memoize(compute, keyOf = (first) => first) {
    const cache = new Map();
    const remembered = (/** @type {unknown[]} */ ...values) => {
      const key = keyOf(...values);
      if (!cache.has(key)) cache.set(key, compute(...values));
      return cache.get(key);
    };
    return Object.assign(remembered, { cache });
  },
};
