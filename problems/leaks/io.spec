# What the interactor reads. The solution is told only n.
n: 2..1e6 first: 1..n-1 second: first+1..n
