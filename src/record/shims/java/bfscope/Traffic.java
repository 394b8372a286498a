package bfscope;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** What the log knows of one container. Each note comes after the change that it tells of. */
public final class Traffic {
    static final char PUSH_FRONT = 'a';
    static final char PUSH_BACK = 'b';
    static final char PUSH_INSIDE = 'c';
    static final char POP_FRONT = 'd';
    static final char POP_BACK = 'e';
    static final char POP_INSIDE = 'f';
    static final char PEEK_FRONT = 'g';
    static final char PEEK_BACK = 'h';
    static final char PEEK_INSIDE = 'i';

    private static final Map<String, Integer> RECURSIONS = new HashMap<>();
    private static Object used;
    private static String usedInFile;
    private static int usedAtLine;

    private final Collection<?> entries;
    private final char push;
    private final int number;
    private int size;

    Traffic(Collection<?> entries, String kind) {
        this.entries = entries;
        push = kind.equals("heap") ? PUSH_INSIDE : PUSH_BACK;
        number = Log.newContainer(kind, Log.callingPlace());
    }

    /** The copy of the program calls this to tell the line on which it is about to use a container. */
    public static <T> T at(T container, String file, int line) {
        used = container;
        usedInFile = file;
        usedAtLine = line;
        return container;
    }

    /** A flood fill is called. `names` are its own and those of its parameters. */
    public static synchronized void call(String names, String file, int line, Object[] arguments) {
        int place = Log.place(file, line);
        if (!RECURSIONS.containsKey(names)) {
            RECURSIONS.put(names, Log.newContainer(new Values.Tuple(("recursion, " + names).split(", ")), place));
        }
        Object entry = arguments.length == 1 ? arguments[0] : new Values.Tuple(arguments);
        Log.note(PUSH_BACK, RECURSIONS.get(names), place, entry);
    }

    public static synchronized void leave(String names, String file, int line) {
        Log.note(POP_BACK, RECURSIONS.get(names), Log.place(file, line), Values.LEFT_OUT);
    }

    /** Comes before each change, and notes the entries that came in some other way. */
    Traffic ready() {
        if (size != entries.size()) {
            cleared();
            size = entries.size();
            int place = Log.callingPlace();
            for (Object entry : entries.toArray()) {
                Log.note(push, number, place, entry);
            }
        }
        return this;
    }

    /** Gives back `result`, which is that of the change. */
    <R> R noted(char action, Object entry, R result) {
        note(action, entry);
        return result;
    }

    <E> E note(char action, E entry) {
        // A poll of an empty queue changes nothing.
        if (size != entries.size() || action >= PEEK_FRONT && size > 0) {
            size = entries.size();
            Log.note(action, number, used == entries ? Log.place(usedInFile, usedAtLine) : Log.callingPlace(), entry);
        }
        used = null;
        return entry;
    }

    void cleared() {
        if (size > 0) {
            size = 0;
            Log.note('X', number, Log.callingPlace(), null);
        }
    }
}
