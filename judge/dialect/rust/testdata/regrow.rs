use std::{cell::RefCell, rc::Rc};

type Link = Option<Rc<RefCell<TreeNode>>>;

fn check(mode: i32) { assert!(mode != 2); }

pub struct TreeNode { val: i32, left: Link, right: Link }
struct Solution;

impl Solution {
    fn regrow(&self, root: Link, mode: i32) -> Vec<Link> {
        check(mode);
        if let Some(shared) = &root {
            let node = &mut *shared.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
            if mode == 1 { node.left = root.clone(); }
        }
        vec![root, None]
    }
}
