package bfscope;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

/** Calls a solution that is a method. Its arguments come as compact JSON, one on each line. */
public final class Call {
    private final String json;
    private int next;

    private Call(String json) {
        this.json = json;
    }

    public static void call(Class<?> solution, String name, int parameters) throws Throwable {
        Object[] lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines().toArray();
        if (lines.length == 0 && parameters > 0) {
            invoke(method(solution, "main", 1), null, new Object[] {new String[0]});
            return;
        }
        Method method = method(solution, name, parameters);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        int line = 0;
        do {
            Object[] arguments = new Object[parameters];
            for (int i = 0; i < parameters; i++) {
                arguments[i] = new Call((String) lines[line++]).read(method.getGenericParameterTypes()[i]);
            }
            Object result = invoke(method, constructor.newInstance(), arguments);
            // A method that returns nothing has changed its first argument.
            System.out.println(toJson(method.getReturnType() == void.class && parameters > 0 ? arguments[0] : result));
        } while (line < lines.length);
    }

    private static Method method(Class<?> solution, String name, int parameters) throws NoSuchMethodException {
        Method found = null;
        for (Method method : solution.getDeclaredMethods()) {
            boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
            if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name);
        }
        found.setAccessible(true);
        return found;
    }

    private static Object invoke(Method method, Object owner, Object[] arguments) throws Throwable {
        try {
            return method.invoke(owner, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static void expect(boolean isThere, String wanted) {
        if (!isThere) {
            System.err.println("An argument in the input does not fit its parameter, which needs " + wanted + ".");
            System.exit(2);
        }
    }

    private boolean skips(char mark) {
        boolean isThere = next < json.length() && json.charAt(next) == mark;
        next += isThere ? 1 : 0;
        return isThere;
    }

    private Object read(Type type) {
        if (type instanceof ParameterizedType) {
            return readList(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            List<Object> items = readList(plain.getComponentType());
            Object array = Array.newInstance(plain.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return array;
        }
        if (plain == char.class || plain == Character.class) {
            String text = readString();
            expect(text.length() == 1, "one character");
            return text.charAt(0);
        }
        return plain == String.class ? readString() : readWord(plain.getSimpleName().toLowerCase());
    }

    private List<Object> readList(Type item) {
        List<Object> items = new ArrayList<>();
        expect(skips('['), "an array");
        while (!skips(']')) {
            items.add(read(item));
            skips(',');
        }
        return items;
    }

    private String readString() {
        StringBuilder text = new StringBuilder();
        expect(skips('"'), "a string");
        while (!skips('"')) {
            boolean isEscaped = skips('\\');
            char letter = json.charAt(next++);
            if (isEscaped && letter == 'u') {
                letter = (char) Integer.parseInt(json.substring(next, next + 4), 16);
                next += 4;
            } else if (isEscaped && "bfnrt".indexOf(letter) >= 0) {
                letter = "\b\f\n\r\t".charAt("bfnrt".indexOf(letter));
            }
            text.append(letter);
        }
        return text.toString();
    }

    private Object readWord(String type) {
        int start = next;
        while (next < json.length() && ",]".indexOf(json.charAt(next)) < 0) {
            next++;
        }
        String word = json.substring(start, next);
        try {
            switch (type) {
                case "boolean":
                    expect(word.matches("true|false"), "true or false");
                    return Boolean.valueOf(word);
                case "long":
                    return Long.valueOf(word);
                case "float":
                    return Float.valueOf(word);
                case "double":
                    return Double.valueOf(word);
                default:
                    return Integer.valueOf(word);
            }
        } catch (NumberFormatException unfit) {
            expect(false, "a number of its type");
            return null;
        }
    }

    private static String toJson(Object value) {
        if (value instanceof Collection) {
            return toJson(((Collection<?>) value).toArray());
        }
        if (value != null && value.getClass().isArray()) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(toJson(Array.get(value, i)));
            }
            return items.toString();
        }
        if (!(value instanceof String || value instanceof Character)) {
            return String.valueOf(value);
        }
        StringBuilder text = new StringBuilder("\"");
        for (char letter : value.toString().toCharArray()) {
            text.append(letter == '"' || letter == '\\' ? "\\" : "");
            text.append(letter < ' ' ? String.format("\\u%04x", (int) letter) : String.valueOf(letter));
        }
        return text.append('"').toString();
    }
}
