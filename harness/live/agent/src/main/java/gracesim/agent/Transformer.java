package gracesim.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;

/** Weaves the application's classes, and the few of its libraries' that a Point names. */
final class Transformer implements ClassFileTransformer {
    private final ApplicationCode code;

    private Transformer(ApplicationCode code) {
        this.code = code;
    }

    static void install(Instrumentation instrumentation, ApplicationCode code)
            throws UnmodifiableClassException {
        // The JVM hides from a transformer the classes that it loads itself, so they come first.
        Point.in("");
        instrumentation.addTransformer(new Transformer(code), true);
        List<Class<?>> early = new ArrayList<>();
        for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
            if (Point.in(loaded.getName().replace('.', '/')) != null) {
                early.add(loaded);
            }
        }
        if (!early.isEmpty()) {
            instrumentation.retransformClasses(early.toArray(new Class<?>[0]));
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined,
            ProtectionDomain domain, byte[] bytes) {
        try {
            List<Point.Place> places = name == null ? null : Point.in(name);
            if (places == null && (name == null || loader == null || !code.admit(name, domain))) {
                return null;
            }
            ClassReader reader = new ClassReader(bytes);
            ClassWriter writer = new ClassWriter(reader, 0);
            if (places != null) {
                reader.accept(new LibraryWeaver(writer, places), 0);
                return writer.toByteArray();
            }
            ClassSurvey survey = new ClassSurvey(code);
            reader.accept(survey, ClassReader.SKIP_FRAMES);
            reader.accept(new ApplicationWeaver(writer, survey), 0);
            return writer.toByteArray();
        } catch (Throwable fault) {
            Gaps.fault("weaving " + name, fault);
            return null;
        }
    }
}
