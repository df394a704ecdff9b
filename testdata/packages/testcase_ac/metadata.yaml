title: Double
timeLimitMs: 2000
