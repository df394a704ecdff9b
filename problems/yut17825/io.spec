dice[10]: 1..5
output { best: 0..400 }
