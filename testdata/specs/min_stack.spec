# Min Stack (LeetCode 155): a class whose calls never find the stack empty.
repeat 1..3e4 {
  "push" val: -2^31..2^31-1
  | "pop" where count("pop") < count("push")
  | "top" where count("pop") < count("push")
  | "getMin" where count("pop") < count("push")
}
class MinStack { push(int val); pop(); top() -> int; getMin() -> int }

# For example:
#> ["MinStack","push","getMin","pop"]
#> [[],[4],[],[]]
