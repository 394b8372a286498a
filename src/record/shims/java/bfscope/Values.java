package bfscope;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Encodes an entry. It never calls a method that the program wrote, which could change something. */
final class Values {
    static final Object LEFT_OUT = new Object();
    private static final int MOST_ITEMS = 4096;
    private static final int DEEPEST = 8;
    private static final Map<Class<?>, Layout> LAYOUTS = new HashMap<>();

    private final ByteBuffer out;
    private final boolean withFields;
    private final List<Class<?>> enclosing = new ArrayList<>();

    static final class Tuple {
        private final Object[] parts;

        Tuple(Object[] parts) {
            this.parts = parts;
        }
    }

    /** A class's name and fields, with the names already encoded. */
    private static final class Layout {
        private final byte[] name;
        private final List<Field> fields = new ArrayList<>();
        private final List<byte[]> fieldNames = new ArrayList<>();

        Layout(Class<?> type) {
            name = bytes(type.getSimpleName());
            addFields(type);
        }

        private void addFields(Class<?> type) {
            if (type.getSuperclass() != null) {
                addFields(type.getSuperclass());
            }
            boolean isLibrary = type.getClassLoader() == null;
            for (Field field : type.getDeclaredFields()) {
                boolean isData = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
                if (isData && (!isLibrary || Modifier.isPublic(field.getModifiers()))) {
                    field.setAccessible(!isLibrary);
                    fields.add(field);
                    fieldNames.add(bytes(field.getName()));
                }
            }
        }
    }

    private Values(ByteBuffer out, boolean withFields) {
        this.out = out;
        this.withFields = withFields;
    }

    static void put(ByteBuffer out, Object value, boolean withFields) {
        new Values(out, withFields).put(value);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private ByteBuffer tag(char tag) {
        return out.put((byte) tag);
    }

    private void put(Object value) {
        if (value == null) {
            tag('N');
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            tag('i').putInt(((Number) value).intValue());
        } else if (value instanceof int[] && ((int[]) value).length <= MOST_ITEMS) {
            tag('[').putInt(((int[]) value).length);
            for (int number : (int[]) value) {
                tag('i').putInt(number);
            }
        } else if (value instanceof Long) {
            tag('I').putLong((Long) value);
        } else if (value instanceof BigInteger) {
            putHuge((BigInteger) value);
        } else if (value instanceof Double || value instanceof Float) {
            tag('g').putDouble(((Number) value).doubleValue());
        } else if (value instanceof Boolean) {
            tag((Boolean) value ? 'T' : 'F');
        } else if (value instanceof String || value instanceof StringBuilder || value instanceof Character) {
            putText('u', bytes(value.toString()));
        } else if (value instanceof Enum) {
            put(((Enum<?>) value).name());
        } else if (value instanceof Tuple) {
            putItems('(', ((Tuple) value).parts);
        } else if (value == LEFT_OUT || enclosing.size() > DEEPEST) {
            tag('?');
        } else {
            // A link to another of its kind, such as a parent, would bring the whole search along.
            boolean isLink = enclosing.contains(value.getClass());
            enclosing.add(value.getClass());
            putCompound(value, isLink);
            enclosing.remove(enclosing.size() - 1);
        }
    }

    private void putCompound(Object value, boolean isLink) {
        Class<?> type = value.getClass();
        boolean isLibrary = type.getClassLoader() == null || type.getName().startsWith("bfscope.");
        if (type.isArray()) {
            putItems('[', value);
        } else if (isLibrary && value instanceof Collection) {
            putItems(value instanceof Set ? '<' : '[', ((Collection<?>) value).toArray());
        } else if (isLibrary && value instanceof Map) {
            putItems('<', ((Map<?, ?>) value).entrySet().toArray());
        } else if (value instanceof SimpleImmutableEntry || isLibrary && value instanceof Map.Entry) {
            putItems('(', new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()});
        } else if (isLibrary && value instanceof BitSet) {
            putItems('<', ((BitSet) value).stream().toArray());
        } else {
            putObject(value, withFields && !isLink);
        }
    }

    private void putText(char tag, byte[] text) {
        tag(tag).putInt(text.length).put(text);
    }

    private void putHuge(BigInteger number) {
        BigInteger size = number.abs();
        int digits = (size.bitLength() + 14) / 15;
        tag('l').putInt(number.signum() * digits);
        for (int i = 0; i < digits; i++) {
            int digit = 0;
            for (int bit = 0; bit < 15; bit++) {
                digit |= size.testBit(15 * i + bit) ? 1 << bit : 0;
            }
            out.putShort((short) digit);
        }
    }

    /** A long one is left out, and the entry's other parts are kept. */
    private void putItems(char tag, Object array) {
        int start = out.position();
        tag(tag).putInt(Array.getLength(array));
        for (int i = 0; i < Array.getLength(array); i++) {
            put(Array.get(array, i));
            if (out.position() - start > 5 * MOST_ITEMS) {
                out.position(start);
                tag('?');
                return;
            }
        }
    }

    private void putObject(Object value, boolean isWhole) {
        Layout layout = LAYOUTS.get(value.getClass());
        if (layout == null) {
            layout = new Layout(value.getClass());
            LAYOUTS.put(value.getClass(), layout);
        }
        int count = isWhole ? layout.fields.size() : 0;
        putText('O', layout.name);
        out.putLong(System.identityHashCode(value)).putInt(2 * count);
        for (int i = 0; i < count; i++) {
            putText('u', layout.fieldNames.get(i));
            try {
                put(layout.fields.get(i).get(value));
            } catch (IllegalAccessException hidden) {
                tag('?');
            }
        }
    }
}
