// Reads and writes a Rust function's ListNode, which may be the solution's own.
use super::judge_runtime::{Get, Put, Tokens};
use super::ListNode;

impl Get for Option<Box<ListNode>> {
    fn get(tokens: &mut Tokens) -> Self {
        let values: Vec<_> = Get::get(tokens);
        values.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}

impl Put for Box<ListNode> {
    fn put(&self, result: &mut String) {
        let nodes = std::iter::successors(Some(self), |node| node.next.as_ref());
        nodes.map(|node| node.val).collect::<Vec<_>>().put(result);
    }
}
