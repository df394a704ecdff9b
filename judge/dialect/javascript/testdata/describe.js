// function describeAll(decoy) {}
const decoy = [/['"{]/, `${`}`} class Solution { describeAll() {} }`];

const dive = (n) => (n === 0 ? 0 : 1 + dive(n - 1));
const showList = (n) => (n ? `${n.val},${showList(n.next)}` : '');
const showTree = (n) => (n ? `(${n.val}${showTree(n.left)}${showTree(n.right)})` : '.');
const answer = (flag) => (flag === true ? 'yes' : 'no');

var describeAll = function (depth, big, half, flag, letter, text, bigs, halves, flags, words, rows, grid, head, root, lists) {
  const least = MinPriorityQueue.fromArray([5, 3, 0, 4, 1, 2]);
  least.dequeue();
  process.stdout.write('debug ' + new Queue([least.dequeue(), 7]).dequeue());
  return [
    [String(dive(depth)), String(big), String(half * 2), answer(flag), letter, text],
    bigs.map((one) => String(BigInt(one))),
    halves.map((one) => String(one * 2)),
    flags.map(answer),
    new Set(words),
    rows.map((row) => row.map((one) => one + ',').join('')),
    grid.map((row) => row.join('')),
    [showList(head), showTree(root)],
    lists.map(showList),
  ];
};

console.log(dive(3));
if (require.main === module) process.exit(1);
