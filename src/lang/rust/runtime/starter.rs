fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let n = numbers.next().unwrap() as usize;
    let nums: Vec<i64> = numbers.take(n).collect();
    panic!("not implemented") // Your code goes here.
}
