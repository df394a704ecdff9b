const answer: BigInt64Array[] = []

export function solution(table: number[][], names: string[]): BigInt64Array[] {
  answer.push(...table.map((row) => BigInt64Array.from(row, (one) => BigInt(one * names.length))))
  return answer
}

console.log(solution([[1]], ['a']))
export {}
