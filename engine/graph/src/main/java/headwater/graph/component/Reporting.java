package headwater.graph.component;

import headwater.dml.DmlPackage;
import headwater.dml.program.EntryPoint;
import java.util.List;

/** The hooks, error ports and log that many kinds of component have alike, and that need no code in any of them. */
public interface Reporting {

    /** The hooks that a transform defines, to be checked together with the component's own functions. */
    List<EntryPoint> hooks(Shape.Slot<Parameter> parameter, DmlPackage transform, CheckContext context);

    /**
     * Called once the component has checked itself.
     *
     * @param programs those that it made of its transforms
     */
    Checked check(CheckContext context, List<CheckedProgram> programs);

    /** What the check found, for the runtime. */
    interface Checked {}
}
