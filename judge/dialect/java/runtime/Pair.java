// LeetCode's pair has the methods of a map's entry.
@SuppressWarnings("serial")
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) {
    super(key, value);
  }

  // An entry's own hash is the same for (a, b) and (b, a), and zero for every (a, a).
  @Override
  public int hashCode() {
    return 1_000_003 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
  }
}
