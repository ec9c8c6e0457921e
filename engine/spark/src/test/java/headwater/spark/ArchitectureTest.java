package headwater.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

/** The workbench holds the rules of the other modules, and does not depend on this one. */
@AnalyzeClasses(packages = "headwater.spark", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    @ArchTest
    static final ArchRule PACKAGES_FORM_NO_CYCLES =
            slices().matching("headwater.spark.(**)").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule STAGES_KNOW_NO_SPARK = noClasses()
            .that()
            .resideInAPackage("headwater.spark.stage")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.apache..", "scala..");
}
