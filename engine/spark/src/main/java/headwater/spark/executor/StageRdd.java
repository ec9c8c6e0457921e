package headwater.spark.executor;

import static java.util.Objects.requireNonNull;

import headwater.spark.stage.Briefing;
import headwater.spark.stage.Stage;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.spark.Dependency;
import org.apache.spark.HashPartitioner;
import org.apache.spark.NarrowDependency;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.ShuffledRDD;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * A stage as Spark sees it: its tasks give frames, each with the number of its link. When they are {@linkplain
 * #shuffled shuffled}, each link is a partition of its own, so a later task reads each in the order in which it was written.
 */
public final class StageRdd extends RDD<Tuple2<Integer, byte[]>> {
    private static final long serialVersionUID = 1;

    private final Briefing briefing;
    private final Stage stage;
    private final Capacity capacity;
    private final List<RDD<Tuple2<Integer, byte[]>>> shuffles = new ArrayList<>();
    private final transient Partition[] tasks;

    /** The links that a stage takes from one earlier stage: for each task, their numbers by their names. */
    public record Intake(RDD<Tuple2<Integer, byte[]>> shuffle, List<Map<String, Integer>> links) {}

    private record Source(int shuffle, Partition partition) implements Serializable {}

    /** A task, with where each of its links is, by name. */
    private record Part(int index, Map<String, Source> sources) implements Partition {}

    public StageRdd(SparkContext spark, Briefing briefing, Stage stage, Capacity capacity, List<Intake> intakes) {
        super(spark, dependencies(intakes), ClassTag.apply(Tuple2.class));
        this.briefing = briefing;
        this.stage = stage;
        this.capacity = capacity;
        intakes.forEach(intake -> shuffles.add(intake.shuffle()));
        tasks = new Partition[stage.partitions()];
        for (int task = 0; task < tasks.length; task++) {
            Map<String, Source> sources = new HashMap<>();
            for (int shuffle = 0; shuffle < intakes.size(); shuffle++) {
                for (Map.Entry<String, Integer> link :
                        intakes.get(shuffle).links().get(task).entrySet()) {
                    sources.put(
                            link.getKey(),
                            new Source(shuffle, shuffles.get(shuffle).partitions()[link.getValue()]));
                }
            }
            tasks[task] = new Part(task, sources);
        }
        setName(String.join(", ", new TreeSet<>(stage.labels())));
    }

    /** With these class tags Spark writes the frames as plain bytes. */
    public RDD<Tuple2<Integer, byte[]>> shuffled() {
        ClassTag<byte[]> frames = ClassTag.apply(byte[].class);
        return new ShuffledRDD<Integer, byte[], byte[]>(
                this, new HashPartitioner(stage.links()), ClassTag.apply(int.class), frames, frames);
    }

    @Override
    public Partition[] getPartitions() {
        return tasks;
    }

    @Override
    public scala.collection.Iterator<Tuple2<Integer, byte[]>> compute(Partition partition, TaskContext context) {
        Map<String, Source> sources = ((Part) partition).sources();
        Attempt attempt = new Attempt(context, capacity, link -> {
            Source source = requireNonNull(sources.get(link));
            return shuffles.get(source.shuffle()).iterator(source.partition(), context);
        });
        attempt.start(briefing, stage, partition.index());
        return CollectionConverters.asScala(attempt);
    }

    private static Seq<Dependency<?>> dependencies(List<Intake> intakes) {
        List<Dependency<?>> dependencies = new ArrayList<>();
        intakes.forEach(intake -> dependencies.add(new Links(intake)));
        return CollectionConverters.asScala(dependencies).toSeq();
    }

    private static final class Links extends NarrowDependency<Tuple2<Integer, byte[]>> {
        private static final long serialVersionUID = 1;

        /** Only the driver asks. */
        private final transient List<Map<String, Integer>> links;

        Links(Intake intake) {
            super(intake.shuffle());
            links = intake.links();
        }

        @Override
        public Seq<Object> getParents(int task) {
            return CollectionConverters.asScala(
                            new ArrayList<Object>(links.get(task).values()))
                    .toSeq();
        }
    }
}
