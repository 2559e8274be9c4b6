import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), count = n;
        int[] piece = new int[n + 1];
        for (int v = 1; v <= n; v++) piece[v] = v;
        for (int m = next(); m > 0; m--) {
            int kept = piece[next()], gone = piece[next()];
            if (kept == gone) continue;
            count--;
            for (int v = 1; v <= n; v++) if (piece[v] == gone) piece[v] = kept;
        }
        System.out.println(count);
    }
}
