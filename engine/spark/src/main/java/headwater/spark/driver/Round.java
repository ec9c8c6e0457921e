package headwater.spark.driver;

import headwater.runtime.job.Route;
import headwater.spark.executor.Capacity;
import headwater.spark.executor.StageRdd;
import headwater.spark.stage.Briefing;
import headwater.spark.stage.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.UnionRDD;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** The two ways to have Spark run a phase's stages. Each waits until all have succeeded, or throws what Spark does. */
record Round(SparkContext spark, Capacity capacity, List<Stage> stages, List<Route> routes) {
    /** As one Spark job, with shuffles between the stages. */
    void shuffle(Briefing briefing) {
        Map<Stage, RDD<Tuple2<Integer, byte[]>>> shuffles = new LinkedHashMap<>();
        List<RDD<Tuple2<Integer, byte[]>>> last = new ArrayList<>();
        for (Stage stage : stages) {
            List<StageRdd.Intake> intakes = new ArrayList<>();
            shuffles.forEach((earlier, shuffle) -> {
                List<Map<String, Integer>> links = links(earlier, stage);
                if (links.stream().anyMatch(own -> !own.isEmpty())) {
                    intakes.add(new StageRdd.Intake(shuffle, links));
                }
            });
            StageRdd tasks = new StageRdd(spark, briefing, stage, capacity, intakes);
            if (stage.links() > 0) {
                shuffles.put(stage, tasks.shuffled());
            } else {
                last.add(tasks);
            }
        }
        new UnionRDD<>(
                        spark,
                        CollectionConverters.asScala(last).toSeq(),
                        ClassTag.<Tuple2<Integer, byte[]>>apply(Tuple2.class))
                .count();
    }

    /** A Spark job for each stage, which reads the files of those before it. Once a stage has ended, none of it runs again. */
    void land(Supplier<Briefing> briefings) {
        for (Stage stage : stages) {
            new StageRdd(spark, briefings.get(), stage, capacity, List.of()).count();
        }
    }

    private List<Map<String, Integer>> links(Stage from, Stage to) {
        List<Map<String, Integer>> links = new ArrayList<>();
        while (links.size() < to.partitions()) {
            links.add(new HashMap<>());
        }
        for (Route route : routes) {
            if (from.labels().contains(route.from().label())
                    && to.labels().contains(route.to().label())) {
                for (Route.Pairing pairing : route.pairings()) {
                    links.get(pairing.target()).put(route.nameOf(pairing), from.numberOf(route, pairing));
                }
            }
        }
        return links;
    }
}
