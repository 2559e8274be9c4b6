title: 7
isSpecialJudge: true
outputOnly: false
timeLimitMs: &t 0
memoryLimitMb: *t
codes:
  correct.cpp: cpp17
  validator.py: [a, {b: c}]
