"""Prints an input for the seed in the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 9)
print(count)
print(*(random.randint(-99, 20) for _ in range(count)))
