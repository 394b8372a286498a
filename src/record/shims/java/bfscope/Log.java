package bfscope;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/** Writes the log, in the format described in src/record/notes.rs. */
public final class Log {
    private static final int HEADER_SIZE = 8;
    private static final int NOTE_HEAD = 9;
    private static final int LARGEST_ENTRY = 1 << 16;
    /** The file is mapped into memory a window at a time, so even a killed program loses nothing. */
    private static final int WINDOW_SIZE = 1 << 18;
    private static final byte[] ZEROS = new byte[WINDOW_SIZE];
    private static final ByteBuffer NOTE =
        ByteBuffer.allocate(NOTE_HEAD + LARGEST_ENTRY).order(ByteOrder.LITTLE_ENDIAN);
    private static final List<String> FILES = new ArrayList<>();

    private static RandomAccessFile file;
    private static ByteBuffer window = ByteBuffer.allocate(0);
    private static long position = HEADER_SIZE;
    private static long limit;
    private static boolean isOpen;
    private static int containers;
    private static PrintStream plainOut;
    private static PrintStream recordedOut;

    static {
        String path = System.getenv("BFSCOPE_RECORD");
        try {
            if (path != null) {
                file = new RandomAccessFile(path, "rw");
                limit = Long.reverseBytes(file.readLong()) >>> 32;
                setState('R');
            }
        } catch (IOException unwritable) {
            isOpen = false;
        }
    }

    private Log() {
    }

    private static void setState(char state) {
        isOpen = state == 'R';
        try {
            file.seek(0);
            file.write(state);
        } catch (IOException unwritable) {
            isOpen = false;
        }
    }

    private static void append(byte[] bytes, int count) {
        if (position + count > limit) {
            setState('F');
        }
        try {
            for (int done = 0; isOpen && done < count;) {
                if (!window.hasRemaining()) {
                    // Real zeros, since a full disk under a hole in the file would kill the program.
                    file.seek(position);
                    file.write(ZEROS);
                    window = file.getChannel().map(FileChannel.MapMode.READ_WRITE, position, WINDOW_SIZE);
                }
                int part = Math.min(count - done, window.remaining());
                window.put(bytes, done, part);
                done += part;
                position += part;
            }
        } catch (IOException unwritable) {
            setState('U');
        }
    }

    /** Of an object that is not pushed, the identity is enough. */
    static synchronized void note(char action, int container, int place, Object value) {
        if (!isOpen) {
            return;
        }
        NOTE.clear();
        NOTE.put((byte) action).putInt(container).putInt(place);
        try {
            Values.put(NOTE, value, action <= Traffic.PUSH_INSIDE);
        } catch (BufferOverflowException tooLarge) {
            NOTE.position(NOTE_HEAD);
            NOTE.put((byte) '?');
        }
        append(NOTE.array(), NOTE.position());
    }

    static synchronized int newContainer(Object kind, int place) {
        note('C', ++containers, place, kind);
        return containers;
    }

    static synchronized int place(String source, int line) {
        if (!FILES.contains(source)) {
            FILES.add(source);
            note('S', 0, 0, source);
        }
        return FILES.indexOf(source) << 24 | line;
    }

    /** The line of the program that led here. */
    static int callingPlace() {
        for (StackTraceElement frame : isOpen ? new Throwable().getStackTrace() : new StackTraceElement[0]) {
            String owner = frame.getClassName();
            if (!owner.startsWith("java.") && !owner.startsWith("sun.") && !owner.startsWith("bfscope.")) {
                return place(String.valueOf(frame.getFileName()), Math.max(frame.getLineNumber(), 0));
            }
        }
        return 0;
    }

    /** Stands in for System.out. */
    public static synchronized PrintStream out() {
        if (plainOut != System.out) {
            plainOut = System.out;
            recordedOut = isOpen ? new PrintStream(new Tee(plainOut)) : plainOut;
        }
        return recordedOut;
    }

    private static final class Tee extends OutputStream {
        private final PrintStream target;

        Tee(PrintStream target) {
            this.target = target;
        }

        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int count) {
            ByteBuffer note = ByteBuffer.allocate(NOTE_HEAD + 5 + count).order(ByteOrder.LITTLE_ENDIAN);
            note.put((byte) 'P').putInt(0).putInt(callingPlace()).put((byte) 'u').putInt(count);
            synchronized (Log.class) {
                if (isOpen) {
                    append(note.put(bytes, start, count).array(), note.capacity());
                }
            }
            target.write(bytes, start, count);
        }

        @Override
        public void flush() {
            target.flush();
        }

        @Override
        public void close() {
            target.close();
        }
    }
}
