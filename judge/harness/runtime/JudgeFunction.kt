// Makes every call to a Kotlin function. The format of calls and results is in harness/wire.h.
import java.io.FileInputStream
import java.io.FileOutputStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier

class JudgeFunction(
    private val owner: Class<*>,
    name: String,
    codeLine: String,
    private val judged: Int,
    expectation: String
) {
    private val codes: List<String> = codeLine.split(' ').filter { it.isNotEmpty() }

    // An internal function has its module's name after a dollar sign.
    private val namesakes: List<Method> =
        owner.declaredMethods.filter { it.name.substringBefore('$') == name }
    private val method: Method =
        namesakes.filter { !it.isSynthetic && rank(it) >= 0 }.sortedBy { -rank(it) }.firstOrNull()
            ?: throw NoSuchMethodError(expectation)
    private val isStatic: Boolean = Modifier.isStatic(method.modifiers)

    // Defaults are filled in by a static twin, which also takes a mask of them and a marker.
    private val twin: Method? =
        if (method.parameterCount == codes.size) null else twinOf(method)

    private fun twinOf(function: Method): Method? {
        val own: List<Class<*>> = function.parameterTypes.toList()
        return namesakes.firstOrNull {
            it.name.endsWith("\$default") && it.parameterTypes.dropLast(2).takeLast(own.size) == own
        }
    }

    // Negative if it cannot take the arguments. One with no more parameters comes first.
    private fun rank(candidate: Method): Int {
        val types = candidate.genericParameterTypes
        if (types.size < codes.size || (types.size > codes.size && twinOf(candidate) == null)) return -1
        val fits = codes.mapIndexed { i, code -> judgeFit(types[i], code[0], code[1] - '0') }
        if (fits.contains(-1)) return -1
        return fits.sum() + if (types.size == codes.size) 2 * codes.size + 1 else 0
    }

    private fun call(instance: Any?, arguments: List<Any?>): Any? {
        if (twin == null) return method.invoke(instance, *arguments.toTypedArray())
        val all = ArrayList<Any?>()
        if (!isStatic) all.add(instance)
        all.addAll(arguments)
        for (type in method.parameterTypes.drop(codes.size)) all.add(judgeZero(type))
        all.add(-1 shl codes.size)
        all.add(null)
        return twin.invoke(null, *all.toTypedArray())
    }

    fun serve() {
        val calls = FileInputStream("/proc/self/fd/3").bufferedReader()
        val results = FileOutputStream("/proc/self/fd/4", true)
        val types = method.genericParameterTypes
        val constructor = if (isStatic) null else judgeConstructor(owner)
        method.isAccessible = true
        twin?.isAccessible = true
        while (true) {
            val values = JudgeValues(calls.readLine() ?: break)
            val arguments = codes.mapIndexed { i, code -> values.get(types[i], code[0], code[1] - '0') }
            val result = try {
                call(if (constructor == null) null else judgeMake(constructor), arguments)
            } catch (failure: InvocationTargetException) {
                val cause = failure.targetException
                cause.stackTrace =
                    cause.stackTrace.takeWhile { ".reflect." !in it.className }.toTypedArray()
                throw cause
            } finally {
                System.out.flush()
            }
            values.put(if (judged < 0) result else arguments[judged])
            results.write(values.resultLine().toByteArray())
        }
    }
}
