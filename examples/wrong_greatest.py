"""A wrong solution of the problem in greatest/. Try: gridreach check greatest wrong_greatest.py"""

input()
best = 0
for number in map(int, input().split()):
    best = max(best, number)
print(best)
