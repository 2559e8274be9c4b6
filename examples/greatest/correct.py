"""The reference solution: print the greatest of N numbers."""

input()
print(max(map(int, input().split())))
