import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        BitSet[] reach = new BitSet[n];
        for (int i = 0; i < n; i++) {
            reach[i] = new BitSet();
            for (int j = 0; j < n; j++) reach[i].set(j, in.nextInt() == 1);
        }
        for (int k = 0; k < n; k++) for (BitSet row : reach) if (row.get(k)) row.or(reach[k]);
        StringBuilder out = new StringBuilder();
        for (BitSet row : reach) {
            for (int j = 0; j < n; j++) out.append(row.get(j) ? "1 " : "0 ");
            out.append('\n');
        }
        System.out.println(out);
    }
}
