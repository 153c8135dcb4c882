package gracesim.agent;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import net.bytebuddy.jar.asm.AnnotationVisitor;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** What one method's code shows: its annotation, whom it calls, and where it blocks. */
final class MethodSurvey extends MethodVisitor implements Opcodes {
    private static final Set<String> ENTRIES = names("Scheduled Schedules Async KafkaHandler RabbitHandler "
            + "GET POST PUT DELETE PATCH Job Recurring XxlJob JobWorker ServiceActivator");
    private static final Set<String> NO_ENTRIES = names("EventListener TransactionalEventListener");
    private static final Set<String> NEVER_WORK = names("<init> <clinit> main toString equals hashCode "
            + "compareTo values valueOf multicastEvent nextExecution nextExecutionTime");
    private static final Set<String> PASSING_ON = names("Runnable.run Callable.call FilterChain.doFilter "
            + "ProceedingJoinPoint.proceed MethodInvocation.proceed");
    private static final Set<String> WAITING = names("Future.get CompletableFuture.get CompletableFuture.join "
            + "CountDownLatch.await ExecutorService.invokeAll CompletionService.take Thread.join "
            + "ListenableFuture.get ForkJoinTask.get ForkJoinTask.join FutureTask.get");
    private static final Set<String> CLOSING = names("close shutdown disconnect");
    private static final Set<String> BLOCKING = names("sleep wait await take acquire lockInterruptibly");

    final int access;
    final String name;
    final String descriptor;
    final Loops loops = new Loops();
    int line;
    int traits;
    String annotation;
    String qualifier;
    /** Outside its handlers and apart from accessors: the application's methods that it calls. */
    private final Set<String> callees = new HashSet<>();
    private final Set<Label> handlers = new HashSet<>();
    private final Set<Label> targets = new HashSet<>();
    private boolean isInHandler;
    private int callCount;
    private final ClassSurvey type;
    private boolean calls;
    private int fieldsRead;
    private String lastFlag;
    /** Whether the value on top of the stack came straight from a field. */
    private boolean isOnField;

    MethodSurvey(ClassSurvey type, int access, String name, String descriptor) {
        super(ASM9);
        this.type = type;
        this.access = access;
        this.name = name;
        this.descriptor = descriptor;
        if (type.isAsync && (access & (ACC_PUBLIC | ACC_STATIC)) == ACC_PUBLIC) {
            annotation = "org.springframework.scheduling.annotation.Async";
        } else if (descriptor.equals("(Lorg/quartz/JobExecutionContext;)V") && name.startsWith("execute")) {
            annotation = "org.quartz.Job";
        }
    }

    private static Set<String> names(String words) {
        return new HashSet<>(Arrays.asList(words.split(" ")));
    }

    static boolean holdsFlag(String fieldDescriptor) {
        return fieldDescriptor.endsWith("/AtomicBoolean;") || fieldDescriptor.endsWith("/CountDownLatch;");
    }

    boolean isLambda() {
        return name.startsWith("lambda$") || name.contains("$lambda");
    }

    /** A private method is only ever reached through another, unless something is given it. */
    boolean mayBeWork() {
        if ((access & (ACC_ABSTRACT | ACC_NATIVE | ACC_BRIDGE)) != 0 || NEVER_WORK.contains(name)
                || name.startsWith("access$") || name.endsWith("$default")) {
            return false;
        }
        boolean isGiven = annotation != null || type.referenced.contains(name + descriptor);
        return isGiven || ((calls || loops.any()) && ((access & ACC_PRIVATE) == 0 || traits != 0));
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
        String full = descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
        String simple = full.substring(full.lastIndexOf('.') + 1);
        boolean isEntry = ENTRIES.contains(simple) || (visible && !NO_ENTRIES.contains(simple)
                && (simple.endsWith("Mapping") || simple.endsWith("Listener") || simple.endsWith("Listeners")));
        if (isEntry && (annotation == null || annotation.endsWith(".Async"))) {
            annotation = full;
        }
        return !simple.equals("Async") ? null : new AnnotationVisitor(ASM9) {
            @Override
            public void visit(String key, Object value) {
                qualifier = String.valueOf(value);
            }
        };
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = line == 0 ? number : line;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String field, String kind) {
        boolean reads = opcode == GETFIELD || opcode == GETSTATIC;
        fieldsRead += reads ? 1 : 0;
        isOnField = reads;
        if (reads && (kind.equals("Z") || holdsFlag(kind))) {
            lastFlag = owner + "." + field;
        }
        loops.member(reads && kind.equals("Z") && type.code.seemsOwn(owner, type.name) ? lastFlag : null);
    }

    @Override
    public void visitVarInsn(int opcode, int slot) {
        isOnField = false;
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String written, String kind, boolean onInterface) {
        // Kotlin's lambdas reach a private method `name` through `access$name`.
        boolean isBridged = type.isKotlin && written.startsWith("access$") && written.indexOf('$', "access$".length()) < 0;
        String method = isBridged ? written.substring("access$".length()) : written;
        String call = owner.substring(owner.lastIndexOf('/') + 1) + "." + method;
        boolean isOwn = owner.equals(type.name) || type.code.seemsOwn(owner, type.name);
        boolean readsFlag = call.equals("AtomicBoolean.get");
        calls |= !readsFlag && !owner.startsWith("kotlin/jvm/internal/");
        traits |= (PASSING_ON.contains(call) ? Site.PASSES_ON : 0) | (WAITING.contains(call) ? Site.WAITS : 0);
        if (isOnField && CLOSING.contains(method) && !isOwn && !owner.contains("Executor")
                && !owner.endsWith("Scheduler") && !owner.endsWith("ForkJoinPool")) {
            traits |= Site.CLOSES_FIELD;
        }
        isOnField = false;
        boolean isWork = !isInHandler && !isAccessor(method, kind) && !owner.startsWith("kotlin/");
        callCount += isWork ? 1 : 0;
        if (isWork && isOwn && !NEVER_WORK.contains(method)) {
            callees.add(owner + "." + method);
        }
        if (call.equals("Thread.isInterrupted") || call.equals("Thread.interrupted")) {
            loops.member(Flag.INTERRUPT);
        } else if (call.equals("CountDownLatch.await") && kind.endsWith(")Z")) {
            loops.member(lastFlag);
        } else {
            loops.member(readsFlag ? lastFlag : isOwn && kind.equals("()Z") ? owner + "." + method + "()" : null);
        }
        if (owner.startsWith("java/") && (BLOCKING.contains(method) || WAITING.contains(call))) {
            loops.blocks();
        } else if (call.equals("Thread.interrupt")) {
            loops.leaves(true);
        }
    }

    /**
     * The one method of the application's that does its work, as `owner.name`, or null. Beside one
     * of its own class, the others are taken for helpers such as tracing.
     */
    String soleCallee() {
        Set<String> near = new HashSet<>(callees);
        String home = (type.outerClass == null ? type.name : type.outerClass) + ".";
        near.removeIf(each -> !each.startsWith(home));
        Set<String> candidates = near.isEmpty() ? callees : near;
        return candidates.size() == 1 ? candidates.iterator().next() : null;
    }

    boolean onlyForwards() {
        return callCount == 1 && callees.size() == 1 && !loops.any();
    }

    private static boolean isAccessor(String method, String kind) {
        return kind.startsWith("()") ? method.startsWith("get") || method.startsWith("is")
                : method.startsWith("set") || method.startsWith("access$");
    }

    @Override
    public void visitInvokeDynamicInsn(String method, String kind, Handle factory, Object... arguments) {
        if (arguments.length > 1 && arguments[1] instanceof Handle) {
            Handle target = (Handle) arguments[1];
            type.referenced.add(target.getName() + target.getDesc());
            traits |= target.getOwner().endsWith("Future") && target.getName().equals("join") ? Site.WAITS : 0;
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if ((opcode >= IRETURN && opcode <= RETURN) || opcode == ATHROW) {
            loops.leaves(opcode != RETURN);
            isInHandler = false;
        }
    }

    @Override
    public void visitLabel(Label label) {
        // A handler's first straight run of code stands for all of it.
        isInHandler = handlers.contains(label) || (isInHandler && !targets.contains(label));
        loops.label(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        targets.add(target);
        loops.jump(opcode, target);
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, String caught) {
        handlers.add(handler);
        loops.handler(start, end, handler, caught);
    }

    @Override
    public void visitEnd() {
        traits |= loops.finish();
        for (String flag : loops.exitTests.values()) {
            if (flag.startsWith(type.name + ".")) {
                type.flags.add(flag.substring(type.name.length() + 1));
            }
        }
        if (descriptor.equals("()Z") && !calls && fieldsRead == 1 && lastFlag != null) {
            Flag.addGetter(type.name + "." + name + "()", lastFlag);
        }
    }
}
