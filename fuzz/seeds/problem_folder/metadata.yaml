title: "The greatest number"
timeLimitMs: 1000
memoryLimitMb: 128
