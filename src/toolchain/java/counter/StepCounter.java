package lastwall;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Rewrites the sources below the current folder so that they count their steps, and compiles them.
 *
 * <p>A step is one pass through a loop's body, or one call of a method, constructor, lambda or
 * method reference. Text is only inserted, and never a line break, so every line keeps its number.
 * The arguments are the files to compile. The first is the driver, which is not rewritten.
 */
public final class StepCounter {
    private static final List<String> OPTIONS =
            Arrays.asList("-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", "-d", ".");
    private static final Path FOLDER = Paths.get("").toAbsolutePath();
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u+\\p{XDigit}{4}");

    /** This matches the standard functional interfaces, over types that any class can name. */
    private static final Pattern NAMEABLE_FUNCTION = Pattern.compile(
            "java\\.util\\.(function\\.\\w+|Comparator)(<(java\\.[\\w.]+|\\? extends |\\? super "
                    + "|(boolean|byte|char|short|int|long|float|double)\\[|[<>,?\\[\\]])+)?");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(problems, null, StandardCharsets.UTF_8);
    private final List<String> filesToCompile;
    private final List<Steps.Site> sites = new ArrayList<>();

    /** This stays null until it is needed, since finding it takes most of a compilation. */
    private Targets targets;

    private StepCounter(List<String> filesToCompile) {
        this.filesToCompile = filesToCompile;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            System.err.println("Usage: java lastwall.StepCounter DRIVER_FILE OTHER_FILE...");
            System.exit(2);
        }
        StepCounter counter = new StepCounter(Arrays.asList(arguments));
        counter.rewriteSources();
        counter.writeSites();
        System.exit(counter.compile());
    }

    private void rewriteSources() throws IOException {
        List<String> sources = new ArrayList<>();
        findSources(FOLDER.toFile(), sources);
        sources.remove(nameOf(Paths.get(filesToCompile.get(0))));
        sources.remove("lastwall/StepCounter.java");
        sources.remove("lastwall/Steps.java");
        if (sources.isEmpty()) {
            return;
        }
        JavacTask task = newTask(sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        Set<JavaFileObject> broken = new HashSet<>();
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() == Diagnostic.Kind.ERROR) {
                broken.add(problem.getSource());
            }
        }
        // Nothing is written until all is read, because the targets come from the untouched files.
        Map<Path, String> rewritten = new HashMap<>();
        for (CompilationUnitTree unit : units) {
            if (!broken.contains(unit.getSourceFile())) {
                Rewriter rewriter = new Rewriter(unit, Trees.instance(task).getSourcePositions());
                rewritten.put(Paths.get(rewriter.file), rewriter.rewrite());
            }
        }
        for (Map.Entry<Path, String> source : rewritten.entrySet()) {
            // Deleting first replaces a read-only file, and never writes through a link.
            Files.delete(source.getKey());
            Files.write(source.getKey(), source.getValue().getBytes(StandardCharsets.UTF_8));
        }
    }

    private static void findSources(File folder, List<String> sources) {
        File[] entries = folder.listFiles();
        Arrays.sort(entries);
        for (File entry : entries) {
            if (entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) {
                findSources(entry, sources);
            } else if (entry.isFile() && entry.getName().endsWith(".java")) {
                sources.add(nameOf(entry.toPath()));
            }
        }
    }

    private static String nameOf(Path file) {
        Path relative = FOLDER.relativize(file.toAbsolutePath().normalize());
        return relative.toString().replace(File.separatorChar, '/');
    }

    private static String nameOf(CompilationUnitTree unit) {
        return nameOf(Paths.get(unit.getSourceFile().getName()));
    }

    private JavacTask newTask(List<String> sources) {
        // One file's many errors must not hide those of the next.
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(Arrays.asList("-Xmaxerrs", "1000000"));
        Iterable<? extends JavaFileObject> inputs = files.getJavaFileObjectsFromStrings(sources);
        return (JavacTask) compiler.getTask(
                new StringWriter(), files, problems, options, null, inputs);
    }

    private void writeSites() throws IOException {
        Path file = FOLDER.resolve(Steps.SITES_FILE);
        try (DataOutputStream output = new DataOutputStream(Files.newOutputStream(file))) {
            output.writeInt(sites.size());
            for (Steps.Site site : sites) {
                output.writeUTF(site.file);
                output.writeLong(site.line);
                output.writeBoolean(site.isMethod);
            }
        }
    }

    private int compile() {
        List<String> arguments = new ArrayList<>(OPTIONS);
        arguments.addAll(filesToCompile);
        return compiler.run(null, null, null, arguments.toArray(new String[0]));
    }

    /** Inserts the counting into one file. Its tree is only parsed, so javac has added nothing. */
    private final class Rewriter extends TreeScanner<Void, Void> {
        private final CompilationUnitTree unit;
        private final SourcePositions positions;
        private final String file;
        private final String text;
        private final String runtime;
        private final Map<Integer, String> insertions = new TreeMap<>();
        private final Map<Long, Integer> siteOfLine = new HashMap<>();

        Rewriter(CompilationUnitTree unit, SourcePositions positions) throws IOException {
            this.unit = unit;
            this.positions = positions;
            file = nameOf(unit);
            text = unit.getSourceFile().getCharContent(true).toString();
            // A variable named lastwall would hide the package everywhere but in a type.
            runtime = text.contains("lastwall") ? "((lastwall.Steps) null)" : "lastwall.Steps";
        }

        String rewrite() {
            scan(unit, null);
            StringBuilder result = new StringBuilder();
            int copied = 0;
            for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
                result.append(text, copied, insertion.getKey());
                result.append(insertion.getValue());
                copied = insertion.getKey();
            }
            return result.append(text, copied, text.length()).toString();
        }

        @Override
        public Void visitForLoop(ForLoopTree loop, Void unused) {
            openLoop(loop, loop.getStatement());
            super.visitForLoop(loop, unused);
            return insert(end(loop.getStatement()), "}");
        }

        @Override
        public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
            openLoop(loop, loop.getStatement());
            super.visitEnhancedForLoop(loop, unused);
            return insert(end(loop.getStatement()), "}");
        }

        @Override
        public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
            openLoop(loop, loop.getStatement());
            super.visitWhileLoop(loop, unused);
            return insert(end(loop.getStatement()), "}");
        }

        @Override
        public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
            openLoop(loop, loop.getStatement());
            super.visitDoWhileLoop(loop, unused);
            return insert(end(loop.getStatement()), "}");
        }

        private void openLoop(Tree loop, Tree body) {
            insert(start(body), "{" + step(loop, false));
        }

        @Override
        public Void visitMethod(MethodTree method, Void unused) {
            BlockTree body = method.getBody();
            if (body != null) {
                // The return type is on the line of the name, whereas an annotation may be above.
                Tree heading = method.getReturnType() == null ? method : method.getReturnType();
                List<? extends Tree> statements = body.getStatements();
                boolean delegates = !statements.isEmpty() && callsConstructor(statements.get(0));
                insert(delegates ? end(statements.get(0)) : top(body), step(heading, true));
            }
            return super.visitMethod(method, unused);
        }

        private boolean callsConstructor(Tree statement) {
            if (!(statement instanceof ExpressionStatementTree)) {
                return false;
            }
            Tree expression = ((ExpressionStatementTree) statement).getExpression();
            if (!(expression instanceof MethodInvocationTree)) {
                return false;
            }
            Tree callee = ((MethodInvocationTree) expression).getMethodSelect();
            String name = callee instanceof MemberSelectTree
                    ? ((MemberSelectTree) callee).getIdentifier().toString()
                    : ((IdentifierTree) callee).getName().toString();
            return name.equals("this") || name.equals("super");
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
            Tree body = lambda.getBody();
            if (body instanceof BlockTree) {
                insert(top((BlockTree) body), step(lambda, false));
                return super.visitLambdaExpression(lambda, unused);
            }
            Target target = targetAt(positions.getStartPosition(unit, body));
            if (target == null) {
                return super.visitLambdaExpression(lambda, unused);
            }
            insert(start(body), "{" + step(lambda, false) + target.returnKeyword());
            super.visitLambdaExpression(lambda, unused);
            return insert(end(body), ";}");
        }

        /** Turns {@code a::b} into {@code Steps.<T>wrap(a::b, f -> x -> {step; f.apply(x);})}. */
        @Override
        public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
            Target target = targetAt(positions.getEndPosition(unit, reference));
            if (target == null || !NAMEABLE_FUNCTION.matcher(target.type).matches()) {
                return super.visitMemberReference(reference, unused);
            }
            StringJoiner parameters = new StringJoiner(", ", "(", ")");
            for (int index = 0; index < target.method.getParameters().size(); index++) {
                parameters.add("lastwall$" + index);
            }
            String call = "lastwall$function." + target.method.getSimpleName() + parameters;
            String body = "{" + step(reference, false) + target.returnKeyword() + call + ";}";
            String wrapper = "lastwall$function -> " + parameters + " -> " + body;
            insert(start(reference), runtime + ".<" + target.type + ">wrap(");
            super.visitMemberReference(reference, unused);
            return insert(end(reference), ", " + wrapper + ")");
        }

        /** Returns null in a file that the program does not use, or that does not compile. */
        private Target targetAt(long position) {
            if (targets == null) {
                targets = new Targets(newTask(filesToCompile));
            }
            return targets.byPlace.get(file + ":" + position);
        }

        /** Returns a statement that counts a step on the line where the tree starts. */
        private String step(Tree tree, boolean isMethod) {
            long line = unit.getLineMap().getLineNumber(start(tree));
            if (!siteOfLine.containsKey(line)) {
                siteOfLine.put(line, sites.size());
                sites.add(new Steps.Site(file, line, isMethod));
            }
            int site = siteOfLine.get(line);
            sites.get(site).isMethod &= isMethod;
            return runtime + ".step(" + site + ");";
        }

        private Void insert(int offset, String code) {
            insertions.put(offset, insertions.getOrDefault(offset, "") + code);
            return null;
        }

        /** Returns an offset that is inside the block and before all of its statements. */
        private int top(BlockTree block) {
            if (text.charAt(start(block)) == '{') {
                return start(block) + 1;
            }
            // The brace is a unicode escape, or this is JDK 8, which misplaces a lambda's block.
            List<? extends Tree> statements = block.getStatements();
            return statements.isEmpty() ? outsideEscape(end(block) - 1) : start(statements.get(0));
        }

        private int start(Tree tree) {
            return outsideEscape((int) positions.getStartPosition(unit, tree));
        }

        private int end(Tree tree) {
            return outsideEscape((int) positions.getEndPosition(unit, tree));
        }

        /** An older javac places a character written as a unicode escape at its last digit. */
        private int outsideEscape(int offset) {
            int backslash = text.lastIndexOf('\\', offset - 1);
            if (backslash < 0) {
                return offset;
            }
            Matcher escape = UNICODE_ESCAPE.matcher(text).region(backslash, text.length());
            return escape.lookingAt() && escape.end() > offset ? backslash : offset;
        }
    }

    /** The functional interface that a lambda or a method reference implements. */
    private static final class Target {
        final String type;
        final ExecutableElement method;

        Target(String type, ExecutableElement method) {
            this.type = type;
            this.method = method;
        }

        String returnKeyword() {
            return method.getReturnType().getKind() == TypeKind.VOID ? "" : "return ";
        }
    }

    /** Has javac find the targets in all the files that the program uses. */
    private static final class Targets extends TreePathScanner<Void, Void> implements TaskListener {
        /** A place is a file, with the start of a lambda's body or the end of a reference. */
        final Map<String, Target> byPlace = new HashMap<>();

        private final List<CompilationUnitTree> units = new ArrayList<>();
        private final Trees trees;
        private final Elements elements;
        private CompilationUnitTree unit;

        Targets(JavacTask task) {
            trees = Trees.instance(task);
            elements = task.getElements();
            task.addTaskListener(this);
            try {
                task.analyze();
            } catch (IOException failure) {
                throw new IllegalStateException("The sources cannot be read.", failure);
            }
            for (int index = 0; index < units.size(); index++) {
                unit = units.get(index);
                scan(unit, null);
            }
        }

        @Override
        public void started(TaskEvent event) {}

        @Override
        public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE) {
                units.add(event.getCompilationUnit());
            }
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
            if (!(lambda.getBody() instanceof BlockTree)) {
                remember(trees.getSourcePositions().getStartPosition(unit, lambda.getBody()));
            }
            return super.visitLambdaExpression(lambda, unused);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
            remember(trees.getSourcePositions().getEndPosition(unit, reference));
            return super.visitMemberReference(reference, unused);
        }

        private void remember(long position) {
            TypeMirror type = trees.getTypeMirror(getCurrentPath());
            ExecutableElement method = type == null ? null : abstractMethod(type);
            if (method != null) {
                byPlace.put(nameOf(unit) + ":" + position, new Target(spell(type), method));
            }
        }

        private ExecutableElement abstractMethod(TypeMirror type) {
            if (type.getKind() == TypeKind.INTERSECTION) {
                for (TypeMirror bound : ((IntersectionType) type).getBounds()) {
                    ExecutableElement method = abstractMethod(bound);
                    if (method != null) {
                        return method;
                    }
                }
            } else if (type.getKind() == TypeKind.DECLARED) {
                TypeElement owner = (TypeElement) ((DeclaredType) type).asElement();
                List<ExecutableElement> methods =
                        ElementFilter.methodsIn(elements.getAllMembers(owner));
                for (ExecutableElement method : methods) {
                    if (needsImplementing(method, methods, owner)) {
                        return method;
                    }
                }
            }
            return null;
        }

        private boolean needsImplementing(
                ExecutableElement method, List<ExecutableElement> methods, TypeElement owner) {
            List<String> ofEveryObject =
                    Arrays.asList("equals(java.lang.Object)", "hashCode()", "toString()");
            if (!method.getModifiers().contains(Modifier.ABSTRACT)
                    || ofEveryObject.contains(method.toString())) {
                return false;
            }
            for (ExecutableElement other : methods) {
                if (other.isDefault() && elements.overrides(other, method, owner)) {
                    return false;
                }
            }
            return true;
        }

        /** Spells the type as a lambda has it, with each outer wildcard replaced by its bound. */
        private static String spell(TypeMirror type) {
            if (type.getKind() != TypeKind.DECLARED) {
                return type.toString();
            }
            DeclaredType declared = (DeclaredType) type;
            StringJoiner arguments = new StringJoiner(",", "<", ">").setEmptyValue("");
            for (TypeMirror argument : declared.getTypeArguments()) {
                String bound = argument.toString().replaceFirst("^\\? (extends|super) ", "");
                arguments.add(bound.equals("?") ? "java.lang.Object" : bound);
            }
            return declared.asElement().toString() + arguments;
        }
    }
}
