fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let row = |line: &str| line.split(' ').map(|cell| cell == "1").collect::<Vec<_>>();
    let mut reach: Vec<_> = text.lines().skip(1).map(row).collect();
    for via in 0..reach.len() {
        let onwards = reach[via].clone();
        for row in reach.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&onwards).for_each(|(own, more)| *own |= more);
        }
    }
    for row in reach {
        println!("{}", row.iter().map(|&yes| if yes { "1 " } else { "0 " }).collect::<String>());
    }
}
