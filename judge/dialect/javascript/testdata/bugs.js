// Makes the mistake that the input names. A comment marks the line that is to blame for each.
const [bug, ten] = require("fs").readFileSync(0, "utf8").split(" ");
function descend(n) {
  return descend(n + 1) + 1;  // recursion
}
if (bug === "null") console.log([[1]][Number(ten)][0]);  // null
if (bug === "recursion") descend(0);
if (bug === "logic") console.error("Error: only a debug print");
