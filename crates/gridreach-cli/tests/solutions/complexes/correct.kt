package week3

fun main() {
    val n = readLine()!!.trim().toInt()
    val town = Array(n) { readLine()!!.toCharArray() }

    fun fill(r: Int, c: Int): Int {
        if (r !in 0 until n || c !in 0 until n || town[r][c] == '0') return 0
        town[r][c] = '0'
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)
    }

    val sizes = (0 until n * n).map { fill(it / n, it % n) }.filter { it > 0 }.sorted()
    println(sizes.size)
    sizes.forEach { println(it) }
}
