package leetcode

import "errors"

func fail() { panic(errors.New("mode")) }

type (
	TreeNode struct {
		Left, Right *TreeNode
		Val         int
	}
	Solution struct{}
)

func (s *Solution) Regrow(root *TreeNode, mode int) []*TreeNode {
	root.Left, root.Right = root.Right, root.Left
	if mode == 1 {
		root.Left = root
	} else if mode == 2 {
		fail()
	}
	return []*TreeNode{root, nil}
}
