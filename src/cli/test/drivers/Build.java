import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Build.java FOLDER FILE [FUNCTION DRIVER...]: compiles a whole program, or a solution and its
 * driver, into the folder. The file "entry" there gets the class to run and its arguments.
 *
 * <p>Unlike javac, it lets a file have any name, whatever its package and its public class.
 */
final class Build {
  private static final String IMPORTS = "import java.io.*; import java.math.*; import java.util.*;"
      + "import java.util.concurrent.*; import java.util.concurrent.atomic.*;"
      + "import java.util.function.*; import java.util.stream.*; import javafx.util.*;";

  private static final class Source extends SimpleJavaFileObject {
    final String path;
    final String text;

    Source(String path, String text) {
      super(Path.of(path).toUri(), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    static Source read(String path) throws IOException {
      String text = new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
      return new Source(path, text.replaceFirst("^\uFEFF", ""));
    }

    /** Adds no line, so that errors keep their numbers. */
    Source with(int position, String more) {
      return new Source(path, text.substring(0, position) + more + text.substring(position));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }
  }

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final JavacTask task;

  private Build(String folder, List<Source> sources) {
    List<String> options = List.of("-d", folder, "-cp", folder, "-proc:none", "-Xmaxerrs", "5");
    task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, diagnostics, options, null, sources);
  }

  private List<String> errors() {
    return diagnostics.getDiagnostics()
        .stream()
        .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
        .map(found -> {
          String path = found.getSource() instanceof Source source ? source.path : "javac";
          return path + ":" + found.getLineNumber() + ": " + found.getMessage(null);
        })
        .toList();
  }

  private int endOf(CompilationUnitTree unit, Tree part) {
    if (part == null) return 0;
    return (int) Math.max(0, Trees.instance(task).getSourcePositions().getEndPosition(unit, part));
  }

  /** Adds LeetCode's imports, and a class around a bare method. */
  private static Source completed(String folder, Source source) throws IOException {
    Build bare = new Build(folder, List.of(source));
    CompilationUnitTree unit = bare.task.parse().iterator().next();
    int afterPackage = bare.endOf(unit, unit.getPackage());
    if (!bare.errors().isEmpty()) {
      int afterImports = afterPackage;
      for (Tree line : unit.getImports()) afterImports = bare.endOf(unit, line);
      Source wrapped =
          source.with(source.text.length(), "\n}").with(afterImports, "class Solution {");
      Build inClass = new Build(folder, List.of(wrapped));
      inClass.task.parse();
      if (inClass.errors().isEmpty()) source = wrapped;
    }
    return source.with(afterPackage, IMPORTS);
  }

  private static Stream<Element> methodsIn(Element element) {
    if (element.getKind() == ElementKind.METHOD) return Stream.of(element);
    return element.getEnclosedElements().stream().flatMap(Build::methodsIn);
  }

  /** A file may keep several attempts. The one in Solution comes first, then a public class's. */
  private static int rankOf(Element method) {
    Element owner = method.getEnclosingElement();
    if (owner.getSimpleName().contentEquals("Solution")) return 0;
    return owner.getModifiers().contains(Modifier.PUBLIC) ? 1 : 2;
  }

  private record Entry(String owner, String method) {}

  /** Compiles, and finds a method with one of the names. */
  private Entry compile(String... names) throws IOException {
    List<Element> methods = new ArrayList<>();
    task.analyze().forEach(type -> methodsIn(type).forEach(methods::add));
    failOnErrors();
    methods.removeIf(method -> !List.of(names).contains(method.getSimpleName().toString()));
    methods.removeIf(method -> method.getModifiers().contains(Modifier.ABSTRACT));
    if (methods.isEmpty()) fail("It has no method " + names[0] + ".");
    Element best = Collections.min(methods, Comparator.comparing(Build::rankOf));
    Name owner = task.getElements().getBinaryName((TypeElement) best.getEnclosingElement());
    Entry entry = new Entry(owner.toString(), best.getSimpleName().toString());
    task.generate();
    failOnErrors();
    return entry;
  }

  private void failOnErrors() {
    if (!errors().isEmpty()) fail(String.join("\n", errors()));
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }

  public static void main(String[] words) throws IOException {
    String folder = words[0];
    Source source = Source.read(words[1]);
    Path entry = Path.of(folder, "entry");
    if (words.length == 2) {
      Files.writeString(entry, new Build(folder, List.of(source)).compile("main").owner());
      return;
    }
    List<Source> sources = new ArrayList<>(List.of(completed(folder, source)));
    for (int word = 3; word < words.length; ++word) sources.add(Source.read(words[word]));
    String camel = words[2];
    String snake = camel.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
    Entry found = new Build(folder, sources).compile(camel, snake);
    Files.writeString(entry, "catmouse.Driver " + found.owner() + " " + found.method());
  }
}
