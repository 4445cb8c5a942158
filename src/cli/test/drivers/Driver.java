package catmouse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Driver CLASS METHOD: runs a Java solution as LeetCode does. See ../drivers.hpp. */
final class Driver {
  /** The pieces of a list such as ["a","b"] or [[1],[2]]. */
  private static String[] piecesOf(String list, String separator) {
    return list.substring(2, list.length() - 2).split(separator);
  }

  private static int[][] graphOf(String line) {
    return Arrays.stream(piecesOf(line, "],\\["))
        .map(list -> Arrays.stream(list.split(",")).mapToInt(Integer::parseInt).toArray())
        .toArray(int[][] ::new);
  }

  private static Object newSolution(Class<?> owner) throws ReflectiveOperationException {
    Constructor<?> constructor = owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static void answerAll(Class<?> owner, String name, BufferedReader boards,
      PrintStream answers) throws IOException, ReflectiveOperationException {
    boolean isDuel = name.startsWith("can");
    Method method = isDuel ? owner.getDeclaredMethod(name, String[].class, int.class, int.class)
                           : owner.getDeclaredMethod(name, int[][].class);
    method.setAccessible(true);
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic) owner.getDeclaredConstructor();
    for (String line; (line = boards.readLine()) != null; answers.flush()) {
      Object[] board = isDuel ? new Object[] {piecesOf(line, "\",\""),
                           Integer.valueOf(boards.readLine()), Integer.valueOf(boards.readLine())}
                              : new Object[] {graphOf(line)};
      answers.println(method.invoke(isStatic ? null : newSolution(owner), board));
    }
  }

  /** Shows where it was thrown, without the driver's own frames. */
  private static void show(Throwable error) {
    System.err.println(error);
    Arrays.stream(error.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .filter(frame -> !frame.getClassName().equals(Driver.class.getName()))
        .limit(8)
        .forEach(frame -> System.err.println("  at " + frame));
  }

  public static void main(String[] words) throws IOException, ReflectiveOperationException {
    BufferedReader boards = new BufferedReader(new InputStreamReader(System.in));
    PrintStream answers = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    int exitCode = 1;
    try {
      answerAll(Class.forName(words[0]), words[1], boards, answers);
      exitCode = 0;
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      show(error.getCause());
    } catch (NoSuchMethodException error) {
      System.err.println("It has no " + error.getMessage() + ".");
    }
    // Whatever threads and shutdown hooks the solution has left.
    Runtime.getRuntime().halt(exitCode);
  }
}
