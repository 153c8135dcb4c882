package gracesim.agent;

import static gracesim.agent.Bracket.OBJECT;
import static gracesim.agent.Bracket.hook;

import java.util.HashMap;
import java.util.Map;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** Adds the hooks inside a method: at its handlers, flags, lambdas and threads. */
final class BodyWeaver extends MethodVisitor implements Opcodes {
    private final ClassSurvey type;
    private final MethodSurvey method;
    /** Whether each handler swallows an interrupt. */
    private final Map<Label, Boolean> handlers = new HashMap<>();
    private int handlerCount;
    private int members;
    private Boolean atHandler;
    private String lastFlag;

    BodyWeaver(MethodVisitor next, ClassSurvey type, MethodSurvey method) {
        super(ASM9, next);
        this.type = type;
        this.method = method;
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, String caught) {
        boolean swallows = method.loops.swallowingHandlers.contains(handlerCount++);
        if (caught != null && (swallows || !handlers.containsKey(handler))) {
            handlers.put(handler, swallows);
        }
        super.visitTryCatchBlock(start, end, handler, caught);
    }

    @Override
    public void visitLabel(Label label) {
        atHandler = handlers.get(label);
        super.visitLabel(label);
    }

    /** A handler begins by storing its exception, and by then its frame has been written. */
    @Override
    public void visitVarInsn(int opcode, int slot) {
        if (atHandler != null && opcode == ASTORE) {
            mv.visitInsn(DUP);
            mv.visitInsn(atHandler ? ICONST_1 : ICONST_0);
            hook(mv, "caught", "(" + OBJECT + "Z)V");
        }
        atHandler = null;
        super.visitVarInsn(opcode, slot);
    }

    @Override
    public void visitInsn(int opcode) {
        atHandler = null;
        super.visitInsn(opcode);
    }

    private void flagHook(String name, String flag) {
        mv.visitLdcInsn(Flag.named(flag).id);
        hook(mv, name, "(I)V");
    }

    private void beforeMember() {
        atHandler = null;
        String tested = method.loops.exitTests.get(members++);
        if (tested != null) {
            flagHook("looked", tested);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        beforeMember();
        if (MethodSurvey.holdsFlag(descriptor)) {
            lastFlag = owner + "." + name;
        } else if ((opcode == PUTFIELD || opcode == PUTSTATIC) && owner.equals(type.name)
                && type.flags.contains(name) && !method.name.startsWith("<")) {
            flagHook("flagSet", owner + "." + name);
        }
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    private void pointHook(Point point) {
        mv.visitLdcInsn(point.ordinal());
        hook(mv, "calling", "(" + OBJECT + "I)V");
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
        beforeMember();
        boolean setsFlag = owner.endsWith("/AtomicBoolean") ? name.equals("set") || name.endsWith("Set")
                : owner.endsWith("/CountDownLatch") && name.equals("countDown");
        if (setsFlag && lastFlag != null) {
            flagHook("flagSet", lastFlag);
        }
        if (owner.endsWith("Future") && (name + descriptor).equals("cancel(Z)Z")) {
            mv.visitInsn(DUP2);
            hook(mv, "cancelling", "(" + OBJECT + "Z)V");
        }
        boolean onThread = opcode != INVOKESPECIAL
                && (owner.startsWith("java/lang/Thread") || type.code.seemsOwn(owner, type.name));
        Point point = onThread ? threadPoint(opcode, name + descriptor) : null;
        if (point == Point.JOIN && descriptor.equals("(J)V")) {
            // thread, limit -> thread, limit, thread
            mv.visitInsn(DUP2);
            hook(mv, "limiting", "(J)V");
            mv.visitInsn(DUP2_X1);
            mv.visitInsn(POP2);
            mv.visitInsn(DUP_X2);
            pointHook(point);
        } else if (point != null) {
            mv.visitInsn(DUP);
            pointHook(point);
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
        if (point == Point.JOIN) {
            mv.visitInsn(ACONST_NULL);
            pointHook(Point.JOINED);
        }
    }

    private static Point threadPoint(int opcode, String call) {
        switch (call) {
            case "start(Ljava/lang/Runnable;)Ljava/lang/Thread;":
            case "startVirtualThread(Ljava/lang/Runnable;)Ljava/lang/Thread;":
                return Point.START_WORK;
            case "start()V":
                return opcode == INVOKESTATIC ? null : Point.START_THREAD;
            case "interrupt()V":
                return opcode == INVOKESTATIC ? null : Point.INTERRUPT;
            case "join()V":
            case "join(J)V":
                return opcode == INVOKESTATIC ? null : Point.JOIN;
            default:
                return null;
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle factory, Object... arguments) {
        super.visitInvokeDynamicInsn(name, descriptor, factory, arguments);
        boolean isWork = descriptor.endsWith(")Ljava/lang/Runnable;") || descriptor.endsWith("/Callable;")
                || descriptor.endsWith(")Ljava/util/function/Supplier;");
        if (!isWork || arguments.length < 2 || !(arguments[1] instanceof Handle)) {
            return;
        }
        Handle target = (Handle) arguments[1];
        MethodSurvey own = target.getOwner().equals(type.name)
                ? type.methods.get(target.getName() + target.getDesc()) : null;
        if (own != null || type.code.seemsOwn(target.getOwner(), type.name)) {
            mv.visitInsn(DUP);
            mv.visitLdcInsn(Site.referenceTo(own == null ? null : Site.of(type, own), target).id);
            hook(mv, "made", "(" + OBJECT + "I)V");
        }
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stack + Bracket.EXTRA_STACK, locals);
    }
}
