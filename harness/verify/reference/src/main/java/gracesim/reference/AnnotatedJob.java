package gracesim.reference;

import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.asm.AnnotationVisitor;
import org.springframework.asm.ClassWriter;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;
import org.springframework.asm.Type;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.support.RootBeanDefinition;

/**
 * A bean whose run() carries a real annotation. An annotation's values are fixed in the class
 * file, so each task gets a subclass of its own, written at start-up.
 */
public class AnnotatedJob implements Runnable {
    private static final String BASE = Type.getInternalName(AnnotatedJob.class);
    private static final AtomicInteger SUBCLASSES = new AtomicInteger();

    private Runnable work;

    public void setWork(Runnable work) {
        this.work = work;
    }

    @Override
    public void run() {
        work.run();
    }

    static BeanDefinition define(Class<? extends Annotation> annotation, Map<String, ?> values, Runnable work) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, BASE + SUBCLASSES.incrementAndGet(), null, BASE, null);
        callSuper(writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null), "<init>");
        MethodVisitor run = writer.visitMethod(Opcodes.ACC_PUBLIC, "run", "()V", null, null);
        AnnotationVisitor attributes = run.visitAnnotation(Type.getDescriptor(annotation), true);
        values.forEach(attributes::visit);
        attributes.visitEnd();
        callSuper(run, "run");
        try {
            BeanDefinition definition = new RootBeanDefinition(MethodHandles.lookup().defineClass(writer.toByteArray()));
            definition.getPropertyValues().add("work", work);
            return definition;
        } catch (IllegalAccessException cause) {
            throw new IllegalStateException(cause);
        }
    }

    private static void callSuper(MethodVisitor method, String name) {
        method.visitCode();
        method.visitVarInsn(Opcodes.ALOAD, 0);
        method.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, name, "()V", false);
        method.visitInsn(Opcodes.RETURN);
        method.visitMaxs(0, 0);
        method.visitEnd();
    }
}
