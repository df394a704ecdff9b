// Keeps the throws on a stack, whose top two entries the marks change.
/**
 * @param {string} dartResult
 * @return {number}
 */
function solution(dartResult) {
  const worths = [0];
  for (const token of dartResult.match(/\d+|\D/g)) {
    const top = worths.length - 1;
    if (token === "*") {
      worths[top] *= 2;
      worths[top - 1] *= 2;
    } else if (token === "#") {
      worths[top] *= -1;
    } else if ("SDT".includes(token)) {
      worths[top] **= "SDT".indexOf(token) + 1;
    } else {
      worths.push(Number(token));
    }
  }
  return worths.reduce((sum, worth) => sum + worth);
}
