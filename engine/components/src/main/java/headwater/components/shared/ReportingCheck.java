package headwater.components.shared;

import headwater.dml.Dml;
import headwater.dml.DmlPackage;
import headwater.dml.host.Host;
import headwater.dml.program.EntryPoint;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.RecordType;
import headwater.dml.type.StandardTypes;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Reporting;
import headwater.graph.component.Setting;
import headwater.graph.component.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the hooks, error ports and log of any component, going by the names of its ports and parameters. */
final class ReportingCheck implements Reporting {
    @Override
    public List<EntryPoint> hooks(Shape.Slot<Parameter> parameter, DmlPackage transform, CheckContext context) {
        List<EntryPoint> hooks = new ArrayList<>();
        if (!isMainTransform(parameter, context.shape())) {
            return hooks;
        }
        if (transform.defines(Hooks.OUTPUT_FOR_ERROR)) {
            String out = ports(parameter, context).out();
            if (out == null) {
                throw setting(parameter, context)
                        .invalid(Hooks.OUTPUT_FOR_ERROR + " needs an out port, and there is none");
            }
            hooks.add(EntryPoint.of(Hooks.OUTPUT_FOR_ERROR, arguments(context), context.format(out)));
        }
        if (transform.defines(Hooks.MAKE_ERROR)) {
            Type error = context.format(ports(parameter, context).errors().get(0));
            hooks.add(EntryPoint.of(Hooks.MAKE_ERROR, arguments(context), error));
        }
        if (transform.defines(Hooks.LOG_ERROR)) {
            hooks.add(EntryPoint.of(Hooks.LOG_ERROR, arguments(context), standard(StandardTypes.LOG_EVENT)));
        }
        if (transform.defines(Hooks.FINAL_LOG_OUTPUT)) {
            hooks.add(EntryPoint.of(Hooks.FINAL_LOG_OUTPUT, List.of(), standard(StandardTypes.LOG_EVENT)));
        }
        return hooks;
    }

    @Override
    public Checked check(CheckContext context, List<CheckedProgram> programs) {
        Shape shape = context.shape();
        Map<String, Reports.Hooked> hooked = new LinkedHashMap<>();
        Set<String> madeByHook = new HashSet<>();
        Type temporary = null;
        for (CheckedProgram program : programs) {
            Shape.Slot<Parameter> parameter =
                    shape.parameter(program.parameter()).orElseThrow();
            if (program.has(Hooks.OUTPUT_FOR_ERROR) || program.has(Hooks.MAKE_ERROR) || program.has(Hooks.LOG_ERROR)) {
                Hooks.Ports ports = ports(parameter, context);
                int number = parameter.declared().isNumbered() ? parameter.number() : Reports.Hooked.EVERY_PORT;
                hooked.put(program.parameter(), new Reports.Hooked(number, ports));
                madeByHook.addAll(program.has(Hooks.MAKE_ERROR) ? ports.errors() : List.of());
            }
            if (isMainTransform(parameter, shape)) {
                temporary = setting(parameter, context)
                        .transform()
                        .type("temporary_type")
                        .orElse(null);
            }
        }
        Map<String, @Nullable CheckedProgram> structured = new HashMap<>();
        for (String port : named(shape, "error")) {
            if (context.isConnected(port) && !isLine(context.format(port))) {
                structured.put(port, structuredCopy(port, madeByHook.contains(port), context));
            }
        }
        return new Reports.Settings(hooked, structured, Log.check(context, temporary));
    }

    /** The ports with that declared name. */
    static List<String> named(Shape shape, String name) {
        List<String> ports = new ArrayList<>();
        for (Shape.Slot<Port> port : shape.ports().values()) {
            if (port.declared().name().equals(name)) {
                ports.add(port.name());
            }
        }
        return ports;
    }

    /** Hooks belong to the first transform that a component declares, and not to one that only picks an output. */
    private static boolean isMainTransform(Shape.Slot<Parameter> parameter, Shape shape) {
        for (Parameter declared : shape.declaration().parameters()) {
            if (declared.kind() instanceof Kind.Transform) {
                return declared.name().equals(parameter.declared().name());
            }
        }
        return false;
    }

    private static Setting setting(Shape.Slot<Parameter> parameter, CheckContext context) {
        Parameter declared = parameter.declared();
        return declared.isNumbered() ? context.get(declared, parameter.number()) : context.get(declared);
    }

    /** One transform can serve several error ports. Its make_error gives the format of the first that has a flow. */
    private static Hooks.Ports ports(Shape.Slot<Parameter> transform, CheckContext context) {
        List<String> outputs = named(context.shape(), "out");
        List<String> served = named(context.shape(), "error");
        if (transform.declared().isNumbered()) {
            served = List.of(served.get(transform.number()));
        }
        List<String> errors = new ArrayList<>();
        for (String port : served) {
            if (context.isConnected(port)
                    && (errors.isEmpty() || Types.same(context.format(port), context.format(errors.get(0))))) {
                errors.add(port);
            }
        }
        return new Hooks.Ports(
                named(context.shape(), "in").size(),
                outputs.isEmpty() ? null : outputs.get(transform.number()),
                errors.isEmpty() ? served.subList(0, 1) : errors);
    }

    private static List<Type> arguments(CheckContext context) {
        List<Type> arguments = new ArrayList<>(List.of(standard(StandardTypes.ERROR_INFO)));
        for (String input : named(context.shape(), "in")) {
            arguments.add(context.format(input));
        }
        return arguments;
    }

    /** What makes the port's records from an {@code error_info_t}; null if only make_error can. */
    private static @Nullable CheckedProgram structuredCopy(String port, boolean isMadeByHook, CheckContext context) {
        Type format = context.format(port);
        String objection = "it is no record";
        if (format instanceof RecordType) {
            try {
                return CheckedProgram.main(
                        port, new Dml(Host.NONE).copyByName(standard(StandardTypes.ERROR_INFO), format));
            } catch (InvalidDmlException mismatch) {
                objection = mismatch.diagnostics().get(0).message();
            }
        }
        if (isMadeByHook) {
            return null;
        }
        throw context.invalidPort(
                port,
                "without make_error, its format must be " + Port.LINE_FORMAT + " or have fields of error_info_t, but "
                        + objection);
    }

    private static boolean isLine(Type format) {
        return format instanceof StringType string
                && Arrays.equals(string.extent().delimiter(), new byte[] {'\n'});
    }

    private static Type standard(String definition) {
        return new Dml(Host.NONE).format(Source.of(definition));
    }
}
