package headwater.app;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import javafx.scene.Node;

/** The rules between modules and packages. They are kept here because this module sees all the others. */
@AnalyzeClasses(packages = "headwater", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String[] ENGINE = {
        "headwater.dml..",
        "headwater.graph..",
        "headwater.runtime..",
        "headwater.components..",
        "headwater.project..",
        "headwater.cli.."
    };

    private static final DescribedPredicate<JavaClass> CONTROLS = resideInAnyPackage(
                    "javafx.scene..",
                    "javafx.stage..",
                    "javafx.application..",
                    "org.controlsfx..",
                    "org.fxmisc..",
                    "atlantafx..")
            .or(JavaClass.Predicates.assignableTo(Node.class))
            .as("controls");

    @ArchTest
    static final ArchRule IMPORTS_RUN_ONE_WAY = layeredArchitecture()
            .consideringOnlyDependenciesInAnyPackage("headwater..")
            .layer("dml")
            .definedBy("headwater.dml..")
            .layer("graph")
            .definedBy("headwater.graph..")
            .layer("runtime")
            .definedBy("headwater.runtime..")
            .layer("components")
            .definedBy("headwater.components..")
            .layer("project")
            .definedBy("headwater.project..")
            .layer("cli")
            .definedBy("headwater.cli..")
            .layer("icons")
            .definedBy("headwater.icons..")
            .layer("editor")
            .definedBy("headwater.editor..")
            .layer("app")
            .definedBy("headwater.app..")
            .ensureAllClassesAreContainedInArchitecture()
            .whereLayer("dml")
            .mayNotAccessAnyLayer()
            .whereLayer("graph")
            .mayOnlyAccessLayers("dml")
            .whereLayer("runtime")
            .mayOnlyAccessLayers("dml", "graph")
            .whereLayer("components")
            .mayOnlyAccessLayers("dml", "graph", "runtime")
            .whereLayer("project")
            .mayOnlyAccessLayers("dml", "graph", "runtime", "components")
            .whereLayer("cli")
            .mayOnlyAccessLayers("dml", "graph", "runtime", "components", "project")
            .whereLayer("icons")
            .mayNotAccessAnyLayer()
            .whereLayer("editor")
            .mayOnlyAccessLayers("dml")
            .whereLayer("app")
            .mayNotBeAccessedByAnyLayer();

    @ArchTest
    static final ArchRule PACKAGES_FORM_NO_CYCLES =
            slices().matching("headwater.(**)").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule THE_ENGINE_KNOWS_NO_JAVAFX = noClasses()
            .that()
            .resideInAnyPackage(ENGINE)
            .should()
            .dependOnClassesThat()
            .resideInAPackage("javafx..");

    @ArchTest
    static final ArchRule VIEW_MODELS_TOUCH_NO_CONTROLS = noClasses()
            .that()
            .haveNameMatching("headwater\\.app\\..*(Model|Drag|Form|FormField)(\\$.*)?")
            .or()
            .resideInAnyPackage("headwater.app.(background|check|diagram|document|run)")
            .should()
            .dependOnClassesThat(CONTROLS);

    /** After the desktop's drag and drop, a dialog ignores its first click. */
    @ArchTest
    static final ArchRule DRAGS_ARE_CARRIED = noClasses().should().callMethodWhere(target(name("startDragAndDrop")));

    @ArchTest
    static final ArchRule ONLY_THE_COMMANDS_USE_THE_STANDARD_STREAMS =
            noClasses().that().resideOutsideOfPackage("headwater.cli..").should(ACCESS_STANDARD_STREAMS);
}
