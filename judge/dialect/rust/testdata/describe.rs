use std::cell::RefCell;
use std::rc::Rc;

/* /* nested */ struct Solution; */
const DECOY: (&'static str, char) = (r#"struct ListNode { " fn main() {"#, '{');

fn dive(n: i32) -> i32 {
    if n == 0 { 0 } else { 1 + dive(n - 1) }
}

fn show_list(node: &Option<Box<ListNode>>) -> String {
    node.as_ref().map_or(String::new(), |n| format!("{},{}", n.val, show_list(&n.next)))
}

fn show_tree(node: &Option<Rc<RefCell<TreeNode>>>) -> String {
    node.as_ref().map_or(".".to_string(), |n| {
        let n = n.borrow();
        format!("({}{}{})", n.val, show_tree(&n.left), show_tree(&n.right))
    })
}

fn answer(flag: &bool) -> String {
    (if *flag { "yes" } else { "no" }).to_string()
}

impl Solution {
    pub fn describe_all(depth: i32, big: i64, half: f64, flag: bool, letter: char, text: &str,
        bigs: &[i64], halves: Vec<f64>, mut flags: Vec<bool>, words: Vec<String>, rows: &Vec<Vec<i32>>,
        grid: Vec<Vec<char>>, head: Option<Box<ListNode>>, root: Option<Rc<RefCell<TreeNode>>>,
        lists: Vec<Option<Box<ListNode>>>,
    ) -> Vec<Vec<String>> {
        print!("debug 1");
        flags.shrink_to(DECOY.0.len());
        vec![
            vec![dive(depth).to_string(), big.to_string(), (half * 2.0).to_string(), answer(&flag), letter.to_string(), text.to_string()],
            bigs.iter().map(|one| one.to_string()).collect(),
            halves.iter().map(|one| (one * 2.0).to_string()).collect(),
            flags.iter().map(answer).collect(),
            words,
            rows.iter().map(|row| row.iter().map(|one| format!("{},", one)).collect()).collect(),
            grid.iter().map(|row| row.iter().collect()).collect(),
            vec![show_list(&head), show_tree(&root)],
            lists.iter().map(show_list).collect(),
        ]
    }
}

fn main() {
    std::process::exit(1);
}
