package gracesim.agent;

import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** Puts a call before a method's body and one at each way out. It adds no local, so frames stay. */
abstract class Bracket extends MethodVisitor implements Opcodes {
    static final String HOOKS = "gracesim/agent/Hooks";
    static final String OBJECT = "Ljava/lang/Object;";
    static final int EXTRA_STACK = 6;

    private final Label body = new Label();
    private final boolean hasFrames;
    private final String leave;
    private final int id;

    /** `leave` names the hook that takes what was thrown, or null, and the id. */
    Bracket(MethodVisitor next, int classVersion, String leave, int id) {
        super(ASM9, next);
        this.hasFrames = (classVersion & 0xFFFF) >= V1_6;
        this.leave = leave;
        this.id = id;
    }

    abstract void enter();

    static void hook(MethodVisitor code, String name, String descriptor) {
        code.visitMethodInsn(INVOKESTATIC, HOOKS, name, descriptor, false);
    }

    private void leave(int thrown) {
        mv.visitInsn(thrown);
        mv.visitLdcInsn(id);
        hook(mv, leave, "(Ljava/lang/Throwable;I)V");
    }

    @Override
    public void visitCode() {
        mv.visitCode();
        enter();
        mv.visitLabel(body);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= IRETURN && opcode <= RETURN) {
            leave(ACONST_NULL);
        }
        mv.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        // Declared last, so that the method's own handlers come first.
        Label handler = new Label();
        mv.visitTryCatchBlock(body, handler, handler, null);
        mv.visitLabel(handler);
        if (hasFrames) {
            mv.visitFrame(F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        }
        leave(DUP);
        mv.visitInsn(ATHROW);
        mv.visitMaxs(stack + EXTRA_STACK, locals);
    }
}
