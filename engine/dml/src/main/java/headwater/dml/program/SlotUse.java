package headwater.dml.program;

import headwater.dml.codec.Codec;
import headwater.dml.codec.FieldCodec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.compile.Code;
import headwater.dml.typed.Node;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.BitSet;

/** Works out which slots of an argument a procedure may read. */
final class SlotUse {
    private SlotUse() {}

    static BitSet of(Procedure procedure, Variable parameter, Code code) {
        Codec codec = code.codec(parameter.type());
        BitSet slots = new BitSet();
        int wholeUses = 0;
        for (Node node : Trees.nodes(procedure.body())) {
            if (is(node, parameter)) {
                wholeUses++;
            } else if (node instanceof Term.IsNull test && is(test.value(), parameter)) {
                wholeUses--;
            } else if (node instanceof Term.FieldRead read
                    && is(read.record(), parameter)
                    && codec instanceof RecordCodec record) {
                FieldCodec field = record.field(read.index());
                slots.set(field.slot(), field.slot() + field.slots());
                if (read.field().hasNullFlag()) {
                    slots.set(0);
                }
                wholeUses--;
            }
        }
        if (wholeUses > 0 || parameter.isAssigned() || codec.hasFormulas()) {
            slots.set(0, codec.slots());
        }
        return slots;
    }

    private static boolean is(Node node, Variable parameter) {
        return node instanceof Term.Read read && read.variable() == parameter;
    }
}
