// Reads and writes a Rust function's TreeNode, which may be the solution's own.
use super::judge_runtime::{Get, Put, Tokens};
use super::TreeNode;
use std::cell::RefCell;
use std::rc::Rc;

// A tree with more nodes is taken to have a cycle.
const MAX_NODES: usize = 2_000_000;

type Shared = Rc<RefCell<TreeNode>>;

thread_local! {
    // Not Rc or Weak, whose counts a solution can tell.
    static LAST_TREE: RefCell<Vec<*const RefCell<TreeNode>>> = RefCell::new(Vec::new());
}

impl Get for Option<Shared> {
    fn get(tokens: &mut Tokens) -> Self {
        let size = i64::get(tokens);
        if size < 0 {
            let node = LAST_TREE.with(|tree| tree.borrow()[!size as usize]);
            // That tree is an earlier argument of the call to come, so it is still there.
            return Some(unsafe {
                Rc::increment_strong_count(node);
                Rc::from_raw(node)
            });
        }
        let mut nodes: Vec<Shared> = Vec::new();
        for _ in 0..size {
            let val = Get::get(tokens);
            let node = Rc::new(RefCell::new(TreeNode { val, left: None, right: None }));
            let slot = i64::get(tokens);
            if slot >= 0 {
                let mut parent = nodes[slot as usize / 2].borrow_mut();
                let link = if slot % 2 == 0 { &mut parent.left } else { &mut parent.right };
                *link = Some(node.clone());
            }
            nodes.push(node);
        }
        LAST_TREE.with(|tree| tree.replace(nodes.iter().map(Rc::as_ptr).collect()));
        nodes.first().cloned()
    }
}

impl Put for Shared {
    fn put(&self, result: &mut String) {
        let mut order = vec![Some(self.clone())];
        let mut values = Vec::new();
        while let Some(entry) = order.get(values.len()).cloned() {
            if order.len() > 2 * MAX_NODES + 1 {
                return result.push_str("endless ");
            }
            values.push(entry.map(|shared| {
                let node = shared.borrow();
                order.extend([node.left.clone(), node.right.clone()]);
                node.val
            }));
        }
        values.put(result);
    }
}
