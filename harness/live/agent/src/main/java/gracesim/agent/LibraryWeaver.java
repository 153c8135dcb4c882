package gracesim.agent;

import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/** Makes a library's methods tell their Point, with `this` and their first two arguments. */
final class LibraryWeaver extends ClassVisitor implements Opcodes {
    private final List<Point.Place> places;
    private final List<Point.Place> missing;
    private int version;

    LibraryWeaver(ClassVisitor next, List<Point.Place> places) {
        super(ASM9, next);
        this.places = places;
        this.missing = new ArrayList<>(places);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent,
            String[] interfaces) {
        this.version = version;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature,
            String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        for (Point.Place place : places) {
            if ((access & (ACC_ABSTRACT | ACC_BRIDGE)) == 0 && place.matches(name + descriptor)) {
                missing.remove(place);
                return bracket(next, place.point, (access & ACC_STATIC) != 0, descriptor);
            }
        }
        return next;
    }

    private MethodVisitor bracket(MethodVisitor next, Point point, boolean isStatic, String descriptor) {
        return new Bracket(next, version, "after", point.ordinal()) {
            @Override
            void enter() {
                mv.visitLdcInsn(point.ordinal());
                int slot = 0;
                if (isStatic) {
                    mv.visitInsn(ACONST_NULL);
                } else {
                    mv.visitVarInsn(ALOAD, slot++);
                }
                Type[] arguments = Type.getArgumentTypes(descriptor);
                for (int i = 0; i < 2; i++) {
                    Type type = i < arguments.length ? arguments[i] : Type.VOID_TYPE;
                    load(mv, type, slot);
                    slot += type.getSize();
                }
                hook(mv, "before", "(I" + OBJECT + OBJECT + OBJECT + ")V");
            }
        };
    }

    private static void load(MethodVisitor code, Type type, int slot) {
        if (type.getSort() == Type.OBJECT) {
            code.visitVarInsn(ALOAD, slot);
        } else if (type.getSort() == Type.LONG) {
            code.visitVarInsn(LLOAD, slot);
            code.visitMethodInsn(INVOKESTATIC, "java/lang/Long", "valueOf", "(J)Ljava/lang/Long;", false);
        } else {
            code.visitInsn(ACONST_NULL);
        }
    }

    @Override
    public void visitEnd() {
        for (Point.Place place : missing) {
            if (!place.isOptional) {
                Gaps.add("this version of " + place.type.replace('/', '.') + " lacks " + place.method);
            }
        }
        super.visitEnd();
    }
}
