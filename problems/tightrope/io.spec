n: 1..1000 w: 1..1000
step[n]: 1..w
output { walk: /[LR]{1,1000}|IMPOSSIBLE/ }
