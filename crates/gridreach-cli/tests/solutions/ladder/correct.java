import java.io.*;

class Solution {
    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("res/input.txt"));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int test = 1; test <= 10; test++) {
            in.readLine();
            String[] rows = new String[100];
            for (int r = 0; r < 100; r++) rows[r] = "0" + in.readLine().replace(" ", "") + "0";
            int c = rows[99].indexOf('2');
            for (int r = 98; r >= 0; r--) {
                int side = rows[r].charAt(c - 1) == '1' ? -1 : 1;
                while (rows[r].charAt(c + side) == '1') c += side;
            }
            System.out.println("#" + test + " " + (c - 1));
        }
    }
}
