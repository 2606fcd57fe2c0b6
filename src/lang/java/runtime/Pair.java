// LeetCode supplies a class like this one, from JavaFX.

import java.util.AbstractMap;

class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }

    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
