package main

import (
	"bufio"
	"fmt"
	"os"
)

func fill(land *[102][102]int, level, r, c int) int {
	if land[r][c] <= level {
		return 0
	}
	land[r][c] = 0
	for d := 1; d < 9; d += 2 {
		fill(land, level, r+d/3-1, c+d%3-1)
	}
	return 1
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var land [102][102]int
	var n, best int
	fmt.Fscan(in, &n)
	for i := 0; i < n*n; i++ {
		fmt.Fscan(in, &land[i/n+1][i%n+1])
	}
	for level := 0; level < 100; level++ {
		left, count := land, 0
		for i := 0; i < n*n; i++ {
			count += fill(&left, level, i/n+1, i%n+1)
		}
		if count > best {
			best = count
		}
	}
	fmt.Println(best)
}
