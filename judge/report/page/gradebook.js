// Sorts the scoreboard by a column, and unfolds the submission that a score links to.
"use strict";

const scoreboard = document.getElementById("scoreboard");

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const column = heading.cellIndex;
  const order = heading.getAttribute("aria-sort");
  // Names start from A, and scores from the highest.
  const ascending = order ? order === "descending" : column === 0;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const rows = [...scoreboard.tBodies[0].rows].map((row) => {
    const value = row.cells[column].dataset.value;
    return { row, rank: value === undefined ? Infinity : ascending ? +value : -value };
  });
  rows.sort((left, right) => (left.rank > right.rank) - (left.rank < right.rank));
  for (const { row } of rows) scoreboard.tBodies[0].append(row);
}

/** @param {string} hash */
function unfold(hash) {
  const submission = document.getElementById(hash.slice(1));
  if (submission) submission.open = true;
}

scoreboard.addEventListener("click", ({ target }) => {
  const heading = target.closest("thead th");
  if (heading) sortBy(heading);
  const link = target.closest("a");
  if (link) unfold(link.hash);
});
unfold(location.hash);
