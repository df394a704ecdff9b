// Kotlin has had its own ArrayDeque since 1.4. Names in java.lang rank below Kotlin's own, so this
// one serves older compilers alone.
package java.lang

typealias ArrayDeque<E> = java.util.ArrayDeque<E>
