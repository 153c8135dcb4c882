package gracesim.agent;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import net.bytebuddy.jar.asm.AnnotationVisitor;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.FieldVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** The first pass over one of the application's classes: what its methods do. */
final class ClassSurvey extends ClassVisitor implements Opcodes {
    final ApplicationCode code;
    /** By name and descriptor, as are the methods that a lambda or a method reference stands for. */
    final Map<String, MethodSurvey> methods = new HashMap<>();
    final Set<String> referenced = new HashSet<>();
    /** The fields that may be stop flags. */
    final Set<String> flags = new HashSet<>();
    String name;
    String source;
    int version;
    boolean isAsync;
    boolean isKotlin;
    /** Of an anonymous class: where it is written. */
    String outerClass;
    String outerMethod;

    ClassSurvey(ApplicationCode code) {
        super(ASM9);
        this.code = code;
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent,
            String[] interfaces) {
        this.version = version;
        this.name = name;
    }

    @Override
    public void visitSource(String source, String debug) {
        this.source = source;
    }

    @Override
    public void visitOuterClass(String owner, String method, String descriptor) {
        if (Character.isDigit(name.charAt(name.length() - 1))) {
            outerClass = owner;
            outerMethod = method == null ? "<init>" : method;
        }
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
        isAsync |= descriptor.endsWith("/Async;");
        isKotlin |= descriptor.equals("Lkotlin/Metadata;");
        return null;
    }

    @Override
    public FieldVisitor visitField(int access, String field, String descriptor, String signature,
            Object value) {
        if ((access & ACC_VOLATILE) != 0 && descriptor.equals("Z")) {
            flags.add(field);
        }
        return null;
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String descriptor, String signature,
            String[] exceptions) {
        MethodSurvey survey = new MethodSurvey(this, access, method, descriptor);
        methods.put(method + descriptor, survey);
        return survey;
    }
}
