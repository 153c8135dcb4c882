package gracesim.agent;

import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** Brackets each of the application's methods that may be a piece of work. */
final class ApplicationWeaver extends ClassVisitor implements Opcodes {
    private final ClassSurvey type;

    ApplicationWeaver(ClassVisitor next, ClassSurvey type) {
        super(ASM9, next);
        this.type = type;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature,
            String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        MethodSurvey method = type.methods.get(name + descriptor);
        if (method.mayBeWork()) {
            next = bracket(next, Site.of(type, method), (access & ACC_STATIC) != 0, descriptor);
        }
        return new BodyWeaver(next, type, method);
    }

    private MethodVisitor bracket(MethodVisitor next, Site site, boolean isStatic, String descriptor) {
        String returned = descriptor.substring(descriptor.lastIndexOf(')') + 1);
        boolean answersLater = site.servesRequests() && returned.startsWith("Lreactor/core/publisher/");
        // The JIT compiler profiles each hook apart, so it inlines little more than a count for most methods.
        boolean isPlain = site.traits == 0 && site.annotation == null;
        return new Bracket(next, type.version, isPlain ? "exitPlain" : "exit", site.id) {
            @Override
            void enter() {
                if (isStatic) {
                    mv.visitInsn(ACONST_NULL);
                } else {
                    mv.visitVarInsn(ALOAD, 0);
                }
                mv.visitLdcInsn(site.id);
                hook(mv, isPlain ? "enterPlain" : "enter", "(" + OBJECT + "I)V");
            }

            @Override
            public void visitInsn(int opcode) {
                if (opcode == ARETURN && answersLater) {
                    hook(mv, "answering", "(" + OBJECT + ")" + OBJECT);
                    mv.visitTypeInsn(CHECKCAST, returned.substring(1, returned.length() - 1));
                }
                super.visitInsn(opcode);
            }
        };
    }
}
