package headwater.cli;

import static headwater.cli.NativeFile.LITERAL;

import headwater.cli.NativeFile.Thing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One made-up job, as a native graph and as a deployed script: orders are priced, joined to customers and summed by region. */
final class MadeUpFiles {

    static final String ORDER = "record decimal(\"|\") customer; string(\"|\") item; decimal(\"\\n\") quantity; end";
    static final String CUSTOMER = "record decimal(\"|\") customer; string(\"\\n\") region; end";
    static final String PRICE = "record string(\"|\") item; decimal(\"\\n\") price; end";
    static final String SALE = "record\n  string(\"|\") region;\n  decimal(\"\\n\") amount;\nend";
    static final String JOIN = """
            out :: join(in0, in1) =
            begin
              out.region :1: in1.region;
              out.region :: "Zürich $none";
              out.amount :: in0.quantity * lookup("Prices", in0.item).price;
            end;""";
    static final String TOTAL = "out :: rollup(in) = begin out.region :: in.region; out.amount :: sum(in.amount); end;";

    private MadeUpFiles() {}

    static void writeData(Path sandbox) throws IOException {
        Files.writeString(
                sandbox.resolve("data/orders.dat"), "2|tea|3\n1|jam|2\n9|tea|5\n1|tea|10\n2|jam|1\n3|jam|4\n");
        Files.writeString(sandbox.resolve("data/customers.dat"), "1|North\n2|South\n3|North\n4|West\n");
        Files.writeString(sandbox.resolve("data/prices.dat"), "tea|2.5\njam|4\n");
    }

    static NativeFile graph() {
        NativeFile file = new NativeFile();
        Thing top = file.top
                .set("LEAST", "2", 1, LITERAL, "FK")
                .set("eme_dataset", "x")
                .set("DB_PASSWORD", "hunter22", 3, LITERAL, "F")
                .set("SUM_KEY", "{region}", 19, LITERAL, "");
        Thing joinTemplate = file.prototype("XXGpvertex")
                .set("mpname", "?merge-join")
                .set("count", "2")
                .set("join_type", "Inner Join")
                .set("sorted_input", "True")
                .set("max_core", "8388608")
                .set("parameter_interface", "legacy")
                .set("record_required0", "False")
                .set("record_required1", "False")
                .set("record_match_required0", "False")
                .set("reject_threshold", "Abort on first reject")
                .set("limit", "0")
                .set("ramp", "0.0")
                .set("logging", "False")
                .set("log_input", "")
                .set("condition", "")
                .set("condition_interpretation", "Replace with flow")
                .set("key.condition", "whatever", 3, 15, "")
                .set("some_default", "7")
                .set("log_metadata", "include \"~$AB_HOME/include/log-info.dml\";");
        Thing orders = top.add("Orders", "Input_File.mdc", 0, 40, 40)
                .set("Layout", "file:$AI_SERIAL/orders.dat")
                .set("read_metadata", "$AI_DML/order.dml", 7, 2, "f$");
        Thing customers = top.add("Customers", "Input_File.mdc", 0, 240, 200)
                .set("Layout", "$AI_SERIAL/customers.dat")
                .set("read_metadata", CUSTOMER, 7, LITERAL, "");
        top.add("Prices", "Lookup_File.mdc", 0, 40, 200)
                .set("Layout", "file:$AI_SERIAL/prices.dat")
                .set("mode", "0x0200")
                .set("key", "{item}")
                .set("RecordFormat", PRICE, 7, LITERAL, "");
        Thing large = top.add("Large", "Filter_by_Expression.mpc", 0, 240, 40)
                .set("select_expr", "quantity >= $LEAST")
                .set("tuning_knob", "11")
                .sameAs("Layout", orders, "Layout")
                .sameAs("in_metadata", orders, "read_metadata");
        Thing join = top.add("Add region", "Join.mpc", 0, 440, 120)
                .from(joinTemplate)
                .set("key", "{customer}")
                .set("sorted_input", "In memory: Inputs need not be sorted")
                .set("join_type", "Explicit")
                .set("record_required1", "True")
                .set("transform", JOIN, 8, LITERAL, "")
                .set("out_metadata", SALE, 7, LITERAL, "")
                .sameAs("in0_metadata", large, "in_metadata");

        Thing library = file.prototype("XXGgraph").set("KEY", "", 19, LITERAL, "FR");
        Thing sortTemplate = library.add("Order", "Sort.mpc", 0, 40, 40).sameAs("key", library, "KEY");
        library.add("Sum", "Rollup.mpc", 0, 240, 40)
                .sameAs("key", sortTemplate, "key")
                .set("key_method", "True")
                .set("transform", "not this one");
        Thing totals =
                top.add("Totals", "summary.mp", 1, 640, 120).from(library).sameAs("KEY", top, "SUM_KEY");
        Thing sort = totals.add("Order", ".mpc", 1, 40, 40).sameAs("in_metadata", join, "out_metadata");
        Thing sum = totals.add("Sum", ".mpc", 1, 240, 40)
                .set("transform", TOTAL, 8, LITERAL, "")
                .sameAs("out_metadata", sort, "in_metadata");
        sort.to("out", sum, "in");
        totals.bind("in0", true, sort, "in");
        totals.bind("out0", false, sum, "out");

        Thing result = top.add("Result", "Output_File.mdc", 0, 840, 120)
                .set("Layout", "file:$AI_SERIAL/totals.dat")
                .set("mode", "0x0062")
                .sameAs("write_metadata", sum, "out_metadata");
        orders.to("read", large, "in")
                .to("out", join, "in0")
                .to("out", totals, "in0")
                .to("out0", result, "write");
        customers.to("read", join, "in1");
        file.relate(
                "graph_graphinfo_graphinfo",
                "",
                top,
                file.new Thing("XXGgraphinfo", "@0|3.2.5|{2|1|0|}@@echo started >> started.txt|@"));
        file.relate("graph_legend_legend", "", top, file.new Thing("XXGlegend", "@Sums by region|440000|20000|"));
        file.relate("graph_gadget_gadget", "", top, file.new Thing("XXGgadget", "{2|a|b|}"));
        return file;
    }

    static String script() {
        return """
                #! /bin/ksh
                # It's made up.
                export AB_HOME;AB_HOME=${AB_HOME:-/opt/tool}
                export PROJECT_DIR;PROJECT_DIR=${PROJECT_DIR:-"$(cd $(dirname $0)/..; pwd)"}
                function __AB_CLEANUP {
                   rm -rf "${_AB_PROXY_DIR}"
                }
                _AB_PROXY_DIR=sales-ProxyDir-$$
                mkdir "${_AB_PROXY_DIR}"
                . "$PROJECT_DIR"/.project.ksh "$PROJECT_DIR" execute start
                touch was_run.txt
                export LEAST;LEAST=${LEAST:-2}
                mpjret=$?
                if [ 0 -ne $mpjret ] ; then
                   print -- 'Error evaluating: '"'"'parameter LEAST'"'"
                   exit $mpjret
                fi
                case "$1" in
                  -LEAST) LEAST="$2" ;;
                esac
                export SPARE;SPARE=kept
                export LOST;LOST="$NOWHERE"
                export AI_SERIAL;AI_SERIAL=${AI_SERIAL:-/not/here}
                export TARGET;TARGET="$AI_SERIAL"'/totals.dat'
                #+Script Start+  ==== Edits in this section are preserved.
                cat >> started.txt <<END
                it's started
                END
                #+End Script Start+  ====
                print -r -- '%s' > "${_AB_PROXY_DIR}"'/Join-1.xfr'
                print -r -- '%s' > "${_AB_PROXY_DIR}"'/Sum-2.xfr'
                print -r -- '%s' > "${_AB_PROXY_DIR}"'/Customers-3.dml'
                print -r -- '%s' > "${_AB_PROXY_DIR}"'/Prices-4.dml'
                print -r -- '%s' > "${_AB_PROXY_DIR}"'/Sale-5.dml'
                mp job ${AB_JOB}
                mp layout layout1 file:$AI_SERIAL
                mp metadata metadata1 -file "$AI_DML"'/order.dml'
                mp metadata metadata2 -file "${_AB_PROXY_DIR}"'/Customers-3.dml'
                mp metadata metadata3 -file "${_AB_PROXY_DIR}"'/Prices-4.dml'
                mp metadata metadata4 -file "${_AB_PROXY_DIR}"'/Sale-5.dml'
                m_rmcatalog -catalog GDE-sales-${AB_JOB}.cat > /dev/null 2>&1
                m_mkcatalog -catalog GDE-sales-${AB_JOB}.cat
                m_catalog_add -catalog GDE-sales-${AB_JOB}.cat Prices "$AI_SERIAL"'/prices.dat' metadata3 '{item}'
                mp ifile Orders "$AI_SERIAL"'/orders.dat'
                mp ifile Customers 'file:'"$AI_SERIAL"'/customers.dat'
                mp ofile Result "$TARGET"
                # Components in phase 0:
                mp select-transform Large 'quantity >= '"$LEAST" -limit 0 -ramp 0.0 -layout Orders -tuning-knob 11
                mp hash-join Add_region '{customer}' "${_AB_PROXY_DIR}"'/Join-1.xfr' -limit 0 -ramp -1 \\
                   -max-core 8388608 -layout layout1
                mp add-port Add_region.in.in0 -match-required true
                mp add-port Add_region.in.in1 -match-required false
                mp checkpoint 0
                # Components in phase 1:
                mp local-sort Totals.Order '{region}' -max-core 1000000 -layout layout1
                mp rollup Totals.Sum '{region}' "${_AB_PROXY_DIR}"'/Sum-2.xfr' -limit 0 -ramp 0.0 -layout layout1
                mp straight-flow Flow_1 Orders.read Large.in -metadata metadata1
                mp straight-flow Flow_2 Large.out Add_region.in.in0 -metadata metadata1
                mp straight-flow Flow_3 Customers.read Add_region.in.in1 -metadata metadata2
                mp straight-flow Flow_4 Add_region.out Totals.Order.in -metadata metadata4
                mp straight-flow Totals.Flow_1 Totals.Order.out Totals.Sum.in -metadata metadata4
                mp straight-flow Flow_5 Totals.Sum.out Result.write -metadata metadata4
                mp run
                mpjret=$?
                mp reset
                #+Script End+  ====
                #+End Script End+  ====
                exit $mpjret
                """.formatted(JOIN, TOTAL, CUSTOMER, PRICE, SALE);
    }
}
