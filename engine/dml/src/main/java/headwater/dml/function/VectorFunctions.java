package headwater.dml.function;

import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Built-ins for vectors. They never change their arguments. Without a key, elements are compared whole. */
public final class VectorFunctions {
    private VectorFunctions() {}

    private static VectorRegister copy(VectorRegister result, VectorRegister vector) {
        result.copyFrom(vector);
        return result;
    }

    @Builtin(
            value = "The vector with one more element at its end.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_append([vector], \"a\") => [vector \"a\"]")
    public static VectorRegister vectorAppend(VectorRegister result, VectorRegister vector, Register element) {
        copy(result, vector).append(element);
        return result;
    }

    @Builtin(
            value = "The elements of the first vector and then of the second.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_concat([vector 1, 2], [vector 3]) => [vector 1, 2, 3]")
    public static VectorRegister vectorConcat(VectorRegister result, VectorRegister first, VectorRegister second) {
        copy(result, first).appendAll(second);
        return result;
    }

    @Builtin(
            value = "The elements from index first to index last, as far as the vector has them.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_slice([vector \"a\", \"b\", \"c\", \"d\"], 1, 2) => [vector \"b\", \"c\"]")
    public static VectorRegister vectorSlice(VectorRegister result, VectorRegister vector, long first, long last) {
        result.clear();
        for (long index = Math.max(0, first); index <= last && index < vector.length(); index++) {
            result.append(vector.element(index));
        }
        return result;
    }

    @Builtin(
            value = "That many copies of the element.",
            gives = Builtin.Gives.VECTOR,
            example = "make_constant_vector(3, 7) => [vector 7, 7, 7]")
    public static VectorRegister makeConstantVector(VectorRegister result, long length, Register element) {
        if (length < 0 || length > VectorRegister.MOST_ELEMENTS) {
            throw new DmlException(
                    "a vector's length must be from 0 to " + VectorRegister.MOST_ELEMENTS + ", not " + length);
        }
        result.clear();
        while (result.length() < length) {
            result.append(element);
        }
        return result;
    }

    public static long vectorSearch(VectorRegister vector, Register element) {
        return vectorSearch(vector, element, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The index of the first equal element; -1 if there is none.",
            example = "vector_search([vector \"a\", \"b\", \"c\"], \"c\") => 2")
    public static long vectorSearch(VectorRegister vector, Register element, KeyOrder key) {
        return search(vector, element, key, 0);
    }

    private static int search(VectorRegister vector, Register element, KeyOrder key, int from) {
        for (int index = from; index < vector.length(); index++) {
            if (key.compare(vector.element(index), element) == 0) {
                return index;
            }
        }
        return -1;
    }

    public static long vectorBsearch(VectorRegister vector, Register element) {
        return vectorBsearch(vector, element, KeyOrder.WHOLE);
    }

    @Builtin(value = "As vector_search, for a sorted vector.", example = "vector_bsearch([vector 1, 3, 3, 7], 3) => 1")
    public static long vectorBsearch(VectorRegister vector, Register element, KeyOrder key) {
        int low = 0;
        int high = vector.length();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (key.compare(vector.element(middle), element) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < vector.length() && key.compare(vector.element(low), element) == 0 ? low : -1;
    }

    public static VectorRegister vectorSearchAll(VectorRegister result, VectorRegister vector, Register element) {
        return vectorSearchAll(result, vector, element, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The indexes of all equal elements.",
            gives = Builtin.Gives.INTEGERS,
            example = "vector_search_all([vector 4, 1, 4], 4) => [vector 0, 2]")
    public static VectorRegister vectorSearchAll(
            VectorRegister result, VectorRegister vector, Register element, KeyOrder key) {
        result.clear();
        for (int index = search(vector, element, key, 0); index >= 0; index = search(vector, element, key, index + 1)) {
            ((IntegerRegister) result.grow()).set(index);
        }
        return result;
    }

    public static VectorRegister vectorSelect(VectorRegister result, VectorRegister vector, Register element) {
        return vectorSelect(result, vector, element, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "All equal elements.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_select([vector 4, 1, 4], 4) => [vector 4, 4]")
    public static VectorRegister vectorSelect(
            VectorRegister result, VectorRegister vector, Register element, KeyOrder key) {
        result.clear();
        for (int index = search(vector, element, key, 0); index >= 0; index = search(vector, element, key, index + 1)) {
            result.append(vector.element(index));
        }
        return result;
    }

    public static VectorRegister vectorSort(VectorRegister result, VectorRegister vector) {
        return vectorSort(result, vector, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements in order. Equal ones keep the order that they had.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_sort([vector 30, 4, 100]) => [vector 4, 30, 100]")
    public static VectorRegister vectorSort(VectorRegister result, VectorRegister vector, KeyOrder key) {
        copy(result, vector).sort(key);
        return result;
    }

    public static VectorRegister vectorStableSort(VectorRegister result, VectorRegister vector) {
        return vectorSort(result, vector);
    }

    @Builtin(
            value = "The same as vector_sort.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_stable_sort([vector 3, 1]) => [vector 1, 3]")
    public static VectorRegister vectorStableSort(VectorRegister result, VectorRegister vector, KeyOrder key) {
        return vectorSort(result, vector, key);
    }

    public static VectorRegister vectorMerge(VectorRegister result, VectorRegister first, VectorRegister second) {
        return vectorMerge(result, first, second, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements of two sorted vectors, in order.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_merge([vector 1, 4], [vector 2]) => [vector 1, 2, 4]")
    public static VectorRegister vectorMerge(
            VectorRegister result, VectorRegister first, VectorRegister second, KeyOrder key) {
        return vectorSort(result, vectorConcat(result, first, second), key);
    }

    public static VectorRegister vectorSortDedupFirst(VectorRegister result, VectorRegister vector) {
        return vectorSortDedupFirst(result, vector, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements in order, keeping the first of those that are equal.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_sort_dedup_first([vector \"m\", \"k\", \"m\", \"k\"]) => [vector \"k\", \"m\"]")
    public static VectorRegister vectorSortDedupFirst(VectorRegister result, VectorRegister vector, KeyOrder key) {
        return dedup(vectorSort(result, vector, key), key, false);
    }

    public static VectorRegister vectorSortDedupLast(VectorRegister result, VectorRegister vector) {
        return vectorSortDedupLast(result, vector, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements in order, keeping the last of those that are equal.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_sort_dedup_last([vector [record k 1 v \"a\"], [record k 1 v \"b\"]], {k})[0].v => \"b\"")
    public static VectorRegister vectorSortDedupLast(VectorRegister result, VectorRegister vector, KeyOrder key) {
        return dedup(vectorSort(result, vector, key), key, true);
    }

    private static VectorRegister dedup(VectorRegister sorted, KeyOrder key, boolean keepsLast) {
        int kept = 0;
        for (int index = 0; index < sorted.length(); index++) {
            if (kept == 0 || key.compare(sorted.element(kept - 1), sorted.element(index)) != 0) {
                sorted.swap(kept++, index);
            } else if (keepsLast) {
                sorted.swap(kept - 1, index);
            }
        }
        return sorted.truncate(kept);
    }

    public static VectorRegister vectorUnion(VectorRegister result, VectorRegister first, VectorRegister second) {
        return vectorUnion(result, first, second, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements of the first vector and then of the second, each once.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_union([vector 1, 2], [vector 2, 3]) => [vector 1, 2, 3]")
    public static VectorRegister vectorUnion(
            VectorRegister result, VectorRegister first, VectorRegister second, KeyOrder key) {
        Set<Register> seen = new TreeSet<>(key);
        return appendIf(appendIf(result.clear(), first, seen::add), second, seen::add);
    }

    public static VectorRegister vectorIntersection(
            VectorRegister result, VectorRegister first, VectorRegister second) {
        return vectorIntersection(result, first, second, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements of the first vector that the second has too, each once.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_intersection([vector 1, 2, 3], [vector 2, 3, 4]) => [vector 2, 3]")
    public static VectorRegister vectorIntersection(
            VectorRegister result, VectorRegister first, VectorRegister second, KeyOrder key) {
        return appendIf(result.clear(), first, distinct(second, key)::remove);
    }

    public static VectorRegister vectorDifference(VectorRegister result, VectorRegister first, VectorRegister second) {
        return vectorDifference(result, first, second, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The elements of the first vector that the second lacks, each once.",
            gives = Builtin.Gives.VECTOR,
            example = "vector_difference([vector 3, 1, 3, 2], [vector 2]) => [vector 3, 1]")
    public static VectorRegister vectorDifference(
            VectorRegister result, VectorRegister first, VectorRegister second, KeyOrder key) {
        return appendIf(result.clear(), first, distinct(second, key)::add);
    }

    private static Set<Register> distinct(VectorRegister vector, KeyOrder key) {
        Set<Register> elements = new TreeSet<>(key);
        for (int index = 0; index < vector.length(); index++) {
            elements.add(vector.element(index));
        }
        return elements;
    }

    private static VectorRegister appendIf(VectorRegister result, VectorRegister vector, Predicate<Register> test) {
        for (int index = 0; index < vector.length(); index++) {
            if (test.test(vector.element(index))) {
                result.append(vector.element(index));
            }
        }
        return result;
    }

    public static @Nullable Register vectorMax(VectorRegister vector) {
        return vectorMax(vector, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The largest element that is not NULL; NULL if there is none.",
            gives = Builtin.Gives.ELEMENT,
            example = "vector_max([vector 8, 3, 5]) => 8")
    public static @Nullable Register vectorMax(VectorRegister vector, KeyOrder key) {
        return extreme(vector, key, 1);
    }

    public static @Nullable Register vectorMin(VectorRegister vector) {
        return vectorMin(vector, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "The smallest element that is not NULL; NULL if there is none.",
            gives = Builtin.Gives.ELEMENT,
            example = "vector_min([vector 8, 3, 5]) => 3")
    public static @Nullable Register vectorMin(VectorRegister vector, KeyOrder key) {
        return extreme(vector, key, -1);
    }

    private static @Nullable Register extreme(VectorRegister vector, KeyOrder key, int direction) {
        Register best = null;
        for (int index = 0; index < vector.length(); index++) {
            Register element = vector.element(index);
            if (!element.isNull && (best == null || Integer.signum(key.compare(element, best)) == direction)) {
                best = element;
            }
        }
        return best;
    }

    public static VectorRegister vectorBsearchAll(VectorRegister result, VectorRegister vector, Register element) {
        return vectorBsearchAll(result, vector, element, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "As vector_search_all, for a sorted vector.",
            example = "vector_bsearch_all([vector 1, 4, 4, 9], 4) => [vector 1, 2]",
            gives = Builtin.Gives.INTEGERS)
    public static VectorRegister vectorBsearchAll(
            VectorRegister result, VectorRegister vector, Register element, KeyOrder key) {
        result.clear();
        for (long index = vectorBsearch(vector, element, key);
                index >= 0 && index < vector.length() && key.compare(vector.element(index), element) == 0;
                index++) {
            ((IntegerRegister) result.grow()).set(index);
        }
        return result;
    }
}
