import { MinPriorityQueue } from '@datastructures-js/priority-queue';

enum Answer { Yes = 'yes', No = 'no' }
type List = ListNode | null;
type Describe = (...values: any[]) => Iterable<string>[];

const dive = (n: number): number => (n === 0 ? 0 : 1 + dive(n - 1));
const showList = (n: List): string => (n ? `${n.val},${showList(n.next)}` : '');
const showTree = (n: TreeNode | null): string => (n ? `(${n.val}${showTree(n.left)}${showTree(n.right)})` : '.');
const answer = (flag: boolean) => (flag === true ? Answer.Yes : Answer.No) satisfies string;

const describeAll: Describe = function (depth, big, half, flag, letter, text, bigs: bigint[], halves: number[], flags, words, rows: number[][], grid: string[][], head, root, lists) {
  const least = MinPriorityQueue.fromArray<number>([5, 3, 0, 4, 1, 2]);
  if (least.dequeue()! / 2 === 0) {
    process.stdout.write('debug ' + new Queue<number>([least.dequeue()!, 7]).dequeue());
  }
  return [
    [String(dive(depth)), String(big), String(half * 2), answer(flag), letter, text],
    bigs.map((one) => String(BigInt(one))),
    halves.map((one) => String(one * 2)),
    flags.map(answer),
    new Set<string>(words),
    rows.map((row) => row.map((one) => one + ',').join('')),
    grid.map((row) => row.join('')),
    [showList(head), showTree(root)],
    lists.map(showList),
  ];
};

if (require.main === module) process.exit(1);
export type { List };
