n: 1..1000
player1[n]: 0..10
player2[n]: 0..10
call isWinner(int[] player1, int[] player2) -> int
