const word = require('fs').readFileSync('/dev/stdin', 'utf8').trim();
const depth = (left) => (left === 0 ? 0 : depth(left - 1) + 1);
const pile = [];
if (word === 'spin') {
  for (;;);
} else if (word === 'hoard') {
  while (pile.length < 1600) pile.push(new Array(125000).fill(0.5));
} else if (word === 'grab') {
  pile.push(new Uint8Array(1600000000).fill(1));
} else if (word === 'churn') {
  for (let i = 0; i < 1000; i++) pile[0] = new Array(125000).fill(0.5);
  console.log('done');
} else if (word === 'crash') {
  console.log(pile[3].length); // the crash
} else if (word === 'deep') {
  console.log(depth(200000));
} else if (word === 'thread') {
  const { Worker } = require('worker_threads');
  new Worker('console.log("done")', { eval: true });
} else {
  console.log(word, word.length);
}
