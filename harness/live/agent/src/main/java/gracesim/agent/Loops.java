package gracesim.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.Opcodes;

/** A method's loops: the flags on which it leaves them, and the interrupts that they swallow. */
final class Loops {
    /** The flag that each test reads, by its place among the method's field accesses and calls. */
    final Map<Integer, String> exitTests = new HashMap<>();
    /** By their places in the exception table. */
    final Set<Integer> swallowingHandlers = new HashSet<>();

    private enum Kind { TEST, BRANCH, GOTO, LEAVE, BLOCK }

    private static final class Step {
        Kind kind;
        Label target;
        String flag;
        int member;
        boolean tells;
    }

    private final List<Step> steps = new ArrayList<>();
    private final Map<Label, Integer> places = new HashMap<>();
    /** Start, end and handler, or null for one that no interrupt reaches. */
    private final List<Label[]> handlers = new ArrayList<>();
    /** The first and the last step of each. */
    private final List<int[]> loops = new ArrayList<>();
    private int members;
    private String justRead;

    boolean any() {
        return !loops.isEmpty();
    }

    private Step add(Kind kind) {
        Step step = new Step();
        step.kind = kind;
        steps.add(step);
        return step;
    }

    void member(String flag) {
        justRead = flag;
        members++;
    }

    void blocks() {
        add(Kind.BLOCK);
    }

    /** `tells` is whether its caller can see why: by an exception, a result or the interrupt flag. */
    void leaves(boolean tells) {
        add(Kind.LEAVE).tells = tells;
    }

    void label(Label label) {
        places.put(label, steps.size());
    }

    void jump(int opcode, Label target) {
        if (places.containsKey(target)) {
            loops.add(new int[] {places.get(target), steps.size()});
        }
        boolean tests = justRead != null && (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE);
        Step step = add(tests ? Kind.TEST : opcode == Opcodes.GOTO ? Kind.GOTO : Kind.BRANCH);
        step.target = target;
        step.flag = justRead;
        step.member = members - 1;
        justRead = null;
    }

    void handler(Label start, Label end, Label handler, String caught) {
        boolean catchesInterrupt = caught != null && (caught.equals("java/lang/InterruptedException")
                || caught.equals("java/lang/Exception") || caught.equals("java/lang/Throwable"));
        handlers.add(catchesInterrupt ? new Label[] {start, end, handler} : null);
    }

    /** The outermost loop around a step, or null. Leaving an inner one ends no run. */
    private int[] loopAround(int place) {
        int[] found = null;
        for (int[] loop : loops) {
            if (loop[0] <= place && place <= loop[1]
                    && (found == null || (loop[0] <= found[0] && loop[1] >= found[1]))) {
                found = loop;
            }
        }
        return found;
    }

    /** Whether the code from a place on leaves the loop without a further choice. */
    private boolean goesOut(int place, int[] loop) {
        for (int hops = 0; place >= loop[0] && place <= loop[1] && hops < steps.size(); hops++) {
            Step step = steps.get(place);
            if (step.kind != Kind.GOTO) {
                return step.kind == Kind.LEAVE;
            }
            int target = places.get(step.target);
            if (target <= place) {
                return false;
            }
            place = target;
        }
        return true;
    }

    /** Whether a handler's code runs straight back into the loop. */
    private boolean goesOn(int place, int[] loop) {
        Step step = steps.get(place);
        return step.kind == Kind.BLOCK || (step.kind == Kind.GOTO && !goesOut(place, loop));
    }

    private boolean isSwallowed(int block) {
        for (int i = 0; i < handlers.size(); i++) {
            Label[] handler = handlers.get(i);
            if (handler != null && places.get(handler[0]) <= block && block < places.get(handler[1])) {
                int[] loop = loopAround(places.get(handler[2]));
                if (loop == null || !goesOn(places.get(handler[2]), loop)) {
                    return false;
                }
                swallowingHandlers.add(i);
                return true;
            }
        }
        return false;
    }

    /** Whether the handler of an interrupt there runs straight to a plain return. */
    private boolean isHidden(int block) {
        for (Label[] handler : handlers) {
            if (handler != null && places.get(handler[0]) <= block && block < places.get(handler[1])) {
                Step step = steps.get(places.get(handler[2]));
                step = step.kind == Kind.GOTO ? steps.get(places.get(step.target)) : step;
                return step.kind == Kind.LEAVE && !step.tells;
            }
        }
        return false;
    }

    /** Gives the method's traits as to interrupts. */
    int finish() {
        int traits = 0;
        for (int place = 0; place < steps.size(); place++) {
            Step step = steps.get(place);
            int[] loop = step.kind == Kind.TEST ? loopAround(place) : null;
            if (loop != null && (goesOut(places.get(step.target), loop) || goesOut(place + 1, loop))) {
                exitTests.put(step.member, step.flag);
            } else if (step.kind == Kind.BLOCK) {
                traits |= isSwallowed(place) ? Site.SWALLOWS_INTERRUPTS
                        : isHidden(place) ? Site.RETURNS_ON_INTERRUPT : Site.HEEDS_INTERRUPTS;
            }
        }
        return traits;
    }
}
