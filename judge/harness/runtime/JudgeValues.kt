// Reads the arguments of one call as a Kotlin function's types, and writes its result.
import java.lang.reflect.Constructor
import java.lang.reflect.Field
import java.lang.reflect.GenericArrayType
import java.lang.reflect.ParameterizedType
import java.lang.reflect.Type
import java.lang.reflect.WildcardType
import java.lang.reflect.Array as Arrays

// A tree with more nodes is taken to have a cycle.
private const val JUDGE_MAX_NODES: Int = 2000000

// The fields of a node class, which may be the solution's own.
private val judgeNodeFields = HashMap<Class<*>, Map<String, Field>>()

private fun judgeFields(type: Class<*>): Map<String, Field> = judgeNodeFields.getOrPut(type) {
    val fields = HashMap<String, Field>()
    if (type.classLoader != null && !type.name.startsWith("kotlin.")) {
        for (field in type.declaredFields) {
            field.isAccessible = true
            fields[field.name] = field
        }
    }
    fields
}

fun judgeZero(type: Class<*>): Any? = Arrays.get(Arrays.newInstance(type, 1), 0)

fun judgeConstructor(type: Class<*>): Constructor<*> {
    val best = type.declaredConstructors.reduce { a, b ->
        if (b.parameterCount < a.parameterCount) b else a
    }
    best.isAccessible = true
    return best
}

// Passes zeros and nulls, and an instance of the outer class to an inner one.
fun judgeMake(constructor: Constructor<*>): Any {
    val types = constructor.parameterTypes
    val arguments = Array<Any?>(types.size) {
        val outer = types[it] == constructor.declaringClass.enclosingClass
        if (outer) judgeMake(judgeConstructor(types[it])) else judgeZero(types[it])
    }
    return constructor.newInstance(*arguments)
}

private fun judgeRaw(type: Type): Class<*> = when (type) {
    is Class<*> -> type
    is ParameterizedType -> judgeRaw(type.rawType)
    is GenericArrayType -> Arrays.newInstance(judgeRaw(judgeItem(type)), 0).javaClass
    is WildcardType -> judgeRaw(type.upperBounds[0])
    else -> Any::class.java
}

private fun judgeItem(type: Type): Type = when (type) {
    is GenericArrayType -> type.genericComponentType
    is ParameterizedType -> type.actualTypeArguments[0]
    is WildcardType -> judgeItem(type.upperBounds[0])
    else -> judgeRaw(type).componentType ?: Any::class.java
}

private fun judgeLetter(type: Class<*>, fallback: Char): Char = when (type.name) {
    "int", "java.lang.Integer" -> 'i'
    "long", "java.lang.Long" -> 'l'
    "double", "java.lang.Double" -> 'd'
    "float", "java.lang.Float" -> 'f'
    "boolean", "java.lang.Boolean" -> 'b'
    "char", "java.lang.Character" -> 'c'
    "java.lang.String", "java.lang.CharSequence" -> 's'
    "java.lang.Object" -> fallback
    else -> if ("left" in judgeFields(type)) 'T' else if ("next" in judgeFields(type)) 'L' else '?'
}

// 1 if `type` is the argument's own, 0 if it is wider, and -1 if it cannot hold the argument.
fun judgeFit(type: Type, element: Char, dimensions: Int): Int {
    val raw = judgeRaw(type)
    if (dimensions > 0) {
        val holds = raw.isArray || raw.isAssignableFrom(ArrayList::class.java)
        return if (holds) judgeFit(judgeItem(type), element, dimensions - 1) else -1
    }
    val letter = judgeLetter(raw, element)
    return if (letter == element) 1 else if ("$element$letter" in "il id if ld df cs") 0 else -1
}

class JudgeValues(private val line: String) {
    private var cursor: Int = 0
    private val result = StringBuilder()

    private fun token(): String {
        val start = cursor
        cursor = line.indexOf(' ', start) + 1
        return line.substring(start, cursor - 1)
    }

    private fun text(): String {
        val hex = token()
        val bytes = ByteArray(hex.length / 2) {
            (Character.digit(hex[2 * it + 1], 16) * 16 + Character.digit(hex[2 * it + 2], 16)).toByte()
        }
        return String(bytes, Charsets.UTF_8)
    }

    fun get(type: Type, element: Char, dimensions: Int): Any? {
        if (dimensions > 0) return sequence(type, element, dimensions - 1)
        return when (judgeLetter(judgeRaw(type), element)) {
            'i' -> token().toInt()
            'l' -> token().toLong()
            'd' -> token().toDouble()
            'f' -> token().toFloat()
            'b' -> token() != "0"
            'c' -> text()[0]
            's' -> text()
            else -> nodes(judgeRaw(type), element == 'T')
        }
    }

    private fun sequence(type: Type, element: Char, inner: Int): Any {
        val size = token().toInt()
        val raw = judgeRaw(type)
        val item = judgeItem(type)
        if (raw == IntArray::class.java) return IntArray(size) { token().toInt() }
        if (!raw.isArray) return MutableList(size) { get(item, element, inner) }
        val array = Arrays.newInstance(raw.componentType, size)
        for (i in 0 until size) Arrays.set(array, i, get(item, element, inner))
        return array
    }

    private fun nodes(type: Class<*>, tree: Boolean): Any? {
        val fields = judgeFields(type)
        val constructor = judgeConstructor(type)
        val nodes = Array(token().toInt()) { judgeMake(constructor) }
        for (i in nodes.indices) {
            fields.getValue("val").set(nodes[i], token().toInt())
            val slot = if (tree) token().toInt() else 2 * i - 2
            val link = if (!tree) "next" else if (slot % 2 == 0) "left" else "right"
            if (i > 0) fields.getValue(link).set(nodes[slot / 2], nodes[i])
        }
        return nodes.firstOrNull()
    }

    private fun word(text: String) {
        result.append(text).append(' ')
    }

    fun put(value: Any?) {
        when {
            value == null || value is Number || value is Boolean -> word(value.toString())
            value.javaClass.isArray -> put(List(Arrays.getLength(value)) { Arrays.get(value, it) })
            value is Iterable<*> -> {
                word("[")
                for (item in value) put(item)
                word("]")
            }
            "left" in judgeFields(value.javaClass) -> putTree(value, judgeFields(value.javaClass))
            "next" in judgeFields(value.javaClass) -> putList(value, judgeFields(value.javaClass))
            else -> {
                result.append('x')
                for (byte in value.toString().toByteArray()) {
                    result.append(Character.forDigit(byte.toInt() shr 4 and 15, 16))
                    result.append(Character.forDigit(byte.toInt() and 15, 16))
                }
                word("")
            }
        }
    }

    private fun putList(head: Any, fields: Map<String, Field>) {
        val next = fields.getValue("next")
        val values = ArrayList<Any?>()
        var node: Any? = head
        var slow: Any? = head
        while (node != null) {
            values.add(fields.getValue("val").get(node))
            node = next.get(node)
            if (values.size % 2 == 0) slow = next.get(slow)
            if (node === slow) return word("endless")
        }
        put(values)
    }

    private fun putTree(root: Any, fields: Map<String, Field>) {
        val order = arrayListOf<Any?>(root)
        var index = 0
        while (index < order.size) {
            val node = order[index++] ?: continue
            if (order.size > 2 * JUDGE_MAX_NODES) return word("endless")
            order.add(fields.getValue("left").get(node))
            order.add(fields.getValue("right").get(node))
        }
        put(order.map { if (it == null) null else fields.getValue("val").get(it) })
    }

    fun resultLine(): String = result.append(".\n").toString()
}
