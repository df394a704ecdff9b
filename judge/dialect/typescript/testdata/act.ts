import fs from 'fs';
import { Worker } from 'worker_threads';

// These lines have no JavaScript, so only the source map can give a later line its number.
interface Heap {
  pile: ArrayLike<number>[];
}

const word: string = fs.readFileSync('/dev/stdin', 'utf8').trim();
const depth = (left: number): number => (left === 0 ? 0 : depth(left - 1) + 1);
const { pile }: Heap = { pile: [] };
if (word === 'spin') {
  for (;;);
} else if (word === 'hoard') {
  while (pile.length < 1600) pile.push(new Array<number>(125000).fill(0.5));
} else if (word === 'grab') {
  pile.push(new Uint8Array(1600000000).fill(1));
} else if (word === 'churn') {
  for (let i = 0; i < 1000; i++) pile[0] = new Array<number>(125000).fill(0.5);
  console.log('done');
} else if (word === 'crash') {
  console.log(pile[3].length); // the crash
} else if (word === 'deep') {
  console.log(depth(200000));
} else if (word === 'thread') {
  new Worker('console.log("done")', { eval: true });
} else {
  console.log(word, word.length);
}
