package headwater.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** One job in Spark SQL, as a process of its own. Takes the query's file, the data folder, the result folder and the master. */
public final class SparkSqlJob {
    /** Each line ends in a separator, which makes an empty last column. */
    private static final Map<String, String> TABLES = Map.of("lineitem", """
            l_orderkey bigint, l_partkey bigint, l_suppkey bigint, l_linenumber int, l_quantity int,
            l_extendedprice decimal(12,2), l_discount decimal(4,2), l_tax decimal(4,2), l_returnflag string,
            l_linestatus string, l_shipdate date, l_commitdate date, l_receiptdate date, l_shipinstruct string,
            l_shipmode string, l_comment string, ending string""", "orders", """
            o_orderkey bigint, o_custkey bigint, o_orderstatus string, o_totalprice decimal(12,2), o_orderdate date,
            o_orderpriority string, o_clerk string, o_shippriority int, o_comment string, ending string""");

    private static final Map<String, String> TEXT =
            Map.of("sep", "|", "quote", "", "ignoreLeadingWhiteSpace", "false", "ignoreTrailingWhiteSpace", "false");

    private SparkSqlJob() {}

    /** Prints the seconds that the query took, without start-up. */
    public static void main(String[] arguments) throws IOException {
        // The settings after the addresses are those that make it fastest on a small machine.
        try (SparkSession spark = SparkSession.builder()
                .master(arguments[3])
                .config("spark.ui.enabled", false)
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", TpchFiles.PARTS)
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.icu.caseMappings.enabled", false)
                .config("spark.shuffle.file.buffer", "1m")
                .config("spark.hadoop.fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem")
                .getOrCreate()) {
            long started = System.nanoTime();
            TABLES.forEach((table, columns) -> spark.read()
                    .schema(columns)
                    .options(TEXT)
                    .csv(arguments[1] + "/" + table)
                    .createOrReplaceTempView(table));
            spark.sql(Files.readString(Path.of(arguments[0])))
                    .write()
                    .options(TEXT)
                    .csv(arguments[2]);
            System.out.println((System.nanoTime() - started) / 1e9);
        }
    }
}
