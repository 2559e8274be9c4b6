using System;
using System.Collections.Generic;
using System.Linq;

class Maze
{
    static void Main()
    {
        var size = Console.ReadLine().Split().Select(int.Parse).ToArray();
        int n = size[0], m = size[1];
        var rows = Enumerable.Range(0, n).Select(_ => Console.ReadLine()).ToArray();
        var cells = new int[n * m];
        var queue = new Queue<int>(new[] { 0 });
        cells[0] = 1;
        while (queue.Count > 0)
        {
            int at = queue.Dequeue();
            for (int way = 0; way < 4; way++)
            {
                int r = at / m + new[] { 1, -1, 0, 0 }[way], c = at % m + new[] { 0, 0, 1, -1 }[way];
                if (r < 0 || r >= n || c < 0 || c >= m || rows[r][c] == '0' || cells[r * m + c] > 0) continue;
                cells[r * m + c] = cells[at] + 1;
                queue.Enqueue(r * m + c);
            }
        }
        Console.WriteLine(cells[n * m - 1]);
    }
}
