import java.util.*

class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }
fun regrow(root: TreeNode?, mode: Int): Array<TreeNode?> {
    if (mode == 2) throw IllegalStateException()
    val left = root!!.left
    root.left = if (mode == 1) root else root.right
    root.right = left
    return arrayOf(root, null)
}
