const answer = []

function solution(table, names) {
  answer.push(...table.map((row) => BigInt64Array.from(row, (one) => BigInt(one * names.length))))
  return answer
}

console.log(solution([[1]],
  ['a']))
solution([[2]], ['a']);
