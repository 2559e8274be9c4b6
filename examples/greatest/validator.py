"""Exits with 0 for a valid input: N, and then a line of N numbers."""

import sys

count, numbers = sys.stdin.read().splitlines()
assert 1 <= int(count) == len(numbers.split()) <= 9, "N numbers are wanted"
assert all(abs(int(number)) <= 99 for number in numbers.split()), "a number is too large"
