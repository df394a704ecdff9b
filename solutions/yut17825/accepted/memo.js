// Searches over the pieces still in play, and remembers the value of each position.
const rolls = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

// A cell goes by its number, with a letter where the rim has that number too.
const tail = ["25", "30t", "35", "40"];
const routes = [
  ["10", "13", "16a", "19", ...tail],
  ["20", "22b", "24b", ...tail],
  ["30", "28c", "27", "26c", ...tail],
  Array.from({ length: 21 }, (_, index) => String(2 * index)),
];
const known = new Map();

/** @type {(cell: string, roll: number) => string | undefined} Undefined is the finish. */
const advance = (cell, roll) => {
  const route = routes.find((cells) => cells.includes(cell));
  return route[route.indexOf(cell) + roll];
};

/** @type {(turn: number, pieces: string[]) => number} */
const bestScore = (turn, pieces) => {
  if (turn === rolls.length) return 0;
  const key = `${turn} ${pieces.sort()}`;
  if (!known.has(key)) {
    const totals = pieces.map((cell, mover) => {
      const others = pieces.filter((_, index) => index !== mover);
      const landing = advance(cell, rolls[turn]);
      if (landing === undefined) return bestScore(turn + 1, others);
      if (others.includes(landing)) return -Infinity;
      return parseInt(landing, 10) + bestScore(turn + 1, [...others, landing]);
    });
    known.set(key, Math.max(...totals));
  }
  return known.get(key);
};

console.log(bestScore(0, ["0", "0", "0", "0"]));
