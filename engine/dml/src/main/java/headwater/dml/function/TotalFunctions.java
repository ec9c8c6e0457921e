package headwater.dml.function;

import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import org.jspecify.annotations.Nullable;

/** Built-ins that reduce a vector of numbers to one. Like the aggregates, they skip NULLs. */
public final class TotalFunctions {
    private TotalFunctions() {}

    @Builtin(
            value = "The sum of the elements; 0 if there are none.",
            gives = Builtin.Gives.NUMBER,
            example = "vector_sum([vector 5, 6, 7]) => 18")
    public static Register vectorSum(Register result, VectorRegister numbers) {
        return fold(result, numbers, false);
    }

    @Builtin(
            value = "The product of the elements; 1 if there are none.",
            gives = Builtin.Gives.NUMBER,
            example = "vector_product([vector 2, 3, 7]) => 42")
    public static Register vectorProduct(Register result, VectorRegister numbers) {
        return fold(result, numbers, true);
    }

    @Builtin(
            value = "The mean of the elements; NULL if there are none.",
            gives = Builtin.Gives.FRACTION,
            example = "vector_avg([vector 1, 2]) => 1.5")
    public static @Nullable Register vectorAvg(Register result, VectorRegister numbers) {
        int count = 0;
        for (int index = 0; index < numbers.length(); index++) {
            count += numbers.element(index).isNull ? 0 : 1;
        }
        if (count == 0) {
            return null;
        }
        if (vectorSum(result, numbers) instanceof DecimalRegister sum) {
            return Decimals.divide(sum, sum, new DecimalRegister().set(count, 0));
        }
        RealRegister sum = (RealRegister) result;
        return sum.set(sum.value / count);
    }

    @Builtin(
            value = "The sample standard deviation; NULL for fewer than two elements.",
            gives = Builtin.Gives.REAL,
            example = "vector_stdev([vector 1, 3, 5]) => 2")
    public static @Nullable Register vectorStdev(Register result, VectorRegister numbers) {
        int count = 0;
        double mean = 0;
        double squares = 0;
        for (int index = 0; index < numbers.length(); index++) {
            if (numbers.element(index) instanceof RealRegister real && !real.isNull) {
                double distance = real.value - mean;
                mean += distance / ++count;
                squares += distance * (real.value - mean);
            }
        }
        return count < 2 ? null : ((RealRegister) result).set(Math.sqrt(squares / (count - 1)));
    }

    private static Register fold(Register total, VectorRegister numbers, boolean multiplies) {
        int start = multiplies ? 1 : 0;
        if (total instanceof DecimalRegister decimal) {
            decimal.set(start, 0);
        } else if (total instanceof RealRegister real) {
            real.set(start);
        } else {
            ((IntegerRegister) total).set(start);
        }
        for (int index = 0; index < numbers.length(); index++) {
            if (!numbers.element(index).isNull) {
                combine(total, numbers.element(index), multiplies);
            }
        }
        return total;
    }

    private static void combine(Register total, Register element, boolean multiplies) {
        if (total instanceof DecimalRegister decimal && multiplies) {
            Decimals.multiply(decimal, decimal, (DecimalRegister) element);
        } else if (total instanceof DecimalRegister decimal) {
            decimal.add((DecimalRegister) element);
        } else if (total instanceof RealRegister real) {
            double value = ((RealRegister) element).value;
            real.set(multiplies ? real.value * value : real.value + value);
        } else {
            IntegerRegister integer = (IntegerRegister) total;
            long value = ((IntegerRegister) element).value;
            integer.set(multiplies ? Operators.multiply(integer.value, value) : Operators.add(integer.value, value));
        }
    }
}
