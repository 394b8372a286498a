package bfscope;

import static bfscope.Traffic.PEEK_BACK;
import static bfscope.Traffic.PEEK_FRONT;
import static bfscope.Traffic.PEEK_INSIDE;
import static bfscope.Traffic.POP_BACK;
import static bfscope.Traffic.POP_FRONT;
import static bfscope.Traffic.POP_INSIDE;
import static bfscope.Traffic.PUSH_BACK;
import static bfscope.Traffic.PUSH_FRONT;
import static bfscope.Traffic.PUSH_INSIDE;

import java.util.Collection;
import java.util.Comparator;

/**
 * The library's containers, noting what goes in and what comes out. The copy of the user's program
 * makes these in place of the library's, whose other methods come down to the ones overridden here.
 */
@SuppressWarnings("serial")
public final class Recorded {
    private Recorded() {
    }

    private static char popAt(int index, int size) {
        return index == 0 ? POP_FRONT : index == size - 1 ? POP_BACK : POP_INSIDE;
    }

    public static class ArrayDeque<E> extends java.util.ArrayDeque<E> {
        private final transient Traffic traffic = new Traffic(this, "deque");

        public ArrayDeque() {
        }

        public ArrayDeque(int capacity) {
            super(capacity);
        }

        public ArrayDeque(Collection<? extends E> entries) {
            addAll(entries);
        }

        @Override
        public void addFirst(E entry) {
            traffic.ready();
            super.addFirst(entry);
            traffic.note(PUSH_FRONT, entry);
        }

        @Override
        public void addLast(E entry) {
            traffic.ready();
            super.addLast(entry);
            traffic.note(PUSH_BACK, entry);
        }

        @Override
        public E pollFirst() {
            return traffic.ready().note(POP_FRONT, super.pollFirst());
        }

        @Override
        public E pollLast() {
            return traffic.ready().note(POP_BACK, super.pollLast());
        }

        @Override
        public E peekFirst() {
            return traffic.ready().note(PEEK_FRONT, super.peekFirst());
        }

        @Override
        public E peekLast() {
            return traffic.ready().note(PEEK_BACK, super.peekLast());
        }

        @Override
        public void clear() {
            super.clear();
            traffic.cleared();
        }

        @Override
        public java.util.ArrayDeque<E> clone() {
            return new Recorded.ArrayDeque<E>(this);
        }
    }

    public static class LinkedList<E> extends java.util.LinkedList<E> {
        private final transient Traffic traffic = new Traffic(this, "deque");

        public LinkedList() {
        }

        public LinkedList(Collection<? extends E> entries) {
            addAll(entries);
        }

        @Override
        public boolean add(E entry) {
            return traffic.ready().noted(PUSH_BACK, entry, super.add(entry));
        }

        @Override
        public boolean addAll(Collection<? extends E> entries) {
            for (E entry : new java.util.ArrayList<E>(entries)) {
                add(entry);
            }
            return !entries.isEmpty();
        }

        @Override
        public void addFirst(E entry) {
            traffic.ready();
            super.addFirst(entry);
            traffic.note(PUSH_FRONT, entry);
        }

        @Override
        public void addLast(E entry) {
            traffic.ready();
            super.addLast(entry);
            traffic.note(PUSH_BACK, entry);
        }

        @Override
        public E pollFirst() {
            return traffic.ready().note(POP_FRONT, super.pollFirst());
        }

        @Override
        public E pollLast() {
            return traffic.ready().note(POP_BACK, super.pollLast());
        }

        @Override
        public E peekFirst() {
            return traffic.ready().note(PEEK_FRONT, super.peekFirst());
        }

        @Override
        public E peekLast() {
            return traffic.ready().note(PEEK_BACK, super.peekLast());
        }

        @Override
        public E poll() {
            return traffic.ready().note(POP_FRONT, super.poll());
        }

        @Override
        public E peek() {
            return traffic.ready().note(PEEK_FRONT, super.peek());
        }

        @Override
        public E removeFirst() {
            return traffic.ready().note(POP_FRONT, super.removeFirst());
        }

        @Override
        public E removeLast() {
            return traffic.ready().note(POP_BACK, super.removeLast());
        }

        @Override
        public E remove(int index) {
            return traffic.ready().note(popAt(index, size()), super.remove(index));
        }

        @Override
        public void clear() {
            super.clear();
            traffic.cleared();
        }

        @Override
        public Object clone() {
            return new Recorded.LinkedList<E>(this);
        }
    }

    public static class PriorityQueue<E> extends java.util.PriorityQueue<E> {
        private final transient Traffic traffic = new Traffic(this, "heap");

        public PriorityQueue() {
        }

        public PriorityQueue(int capacity) {
            super(capacity);
        }

        public PriorityQueue(Comparator<? super E> order) {
            super(order);
        }

        public PriorityQueue(int capacity, Comparator<? super E> order) {
            super(capacity, order);
        }

        public PriorityQueue(Collection<? extends E> entries) {
            super(entries);
        }

        @Override
        public boolean offer(E entry) {
            return traffic.ready().noted(PUSH_INSIDE, entry, super.offer(entry));
        }

        @Override
        public E poll() {
            return traffic.ready().note(POP_INSIDE, super.poll());
        }

        @Override
        public E peek() {
            return traffic.ready().note(PEEK_INSIDE, super.peek());
        }

        @Override
        public boolean remove(Object entry) {
            return traffic.ready().noted(POP_INSIDE, entry, super.remove(entry));
        }

        @Override
        public void clear() {
            super.clear();
            traffic.cleared();
        }
    }

    public static class Stack<E> extends java.util.Stack<E> {
        private final transient Traffic traffic = new Traffic(this, "stack");

        public Stack() {
        }

        @Override
        public E push(E entry) {
            return traffic.ready().note(PUSH_BACK, super.push(entry));
        }

        @Override
        public boolean add(E entry) {
            return traffic.ready().noted(PUSH_BACK, entry, super.add(entry));
        }

        @Override
        public E pop() {
            traffic.ready();
            E entry = super.peek();
            removeElementAt(size() - 1);
            return traffic.note(POP_BACK, entry);
        }

        @Override
        public E peek() {
            return traffic.ready().note(PEEK_BACK, super.peek());
        }

        @Override
        public void clear() {
            super.clear();
            traffic.cleared();
        }

        @Override
        public Object clone() {
            Recorded.Stack<E> copy = new Recorded.Stack<>();
            copy.addAll(this);
            return copy;
        }
    }

    public static class ArrayList<E> extends java.util.ArrayList<E> {
        private final transient Traffic traffic = new Traffic(this, "list");

        public ArrayList() {
        }

        public ArrayList(int capacity) {
            super(capacity);
        }

        public ArrayList(Collection<? extends E> entries) {
            addAll(entries);
        }

        @Override
        public boolean add(E entry) {
            return traffic.ready().noted(PUSH_BACK, entry, super.add(entry));
        }

        @Override
        public boolean addAll(Collection<? extends E> entries) {
            for (E entry : new java.util.ArrayList<E>(entries)) {
                add(entry);
            }
            return !entries.isEmpty();
        }

        @Override
        public E remove(int index) {
            return traffic.ready().note(popAt(index, size()), super.remove(index));
        }

        @Override
        public void clear() {
            super.clear();
            traffic.cleared();
        }

        @Override
        public Object clone() {
            return new Recorded.ArrayList<E>(this);
        }
    }

    public static class LinkedBlockingQueue<E> extends java.util.concurrent.LinkedBlockingQueue<E> {
        private final transient Traffic traffic = new Traffic(this, "queue");

        public LinkedBlockingQueue() {
        }

        public LinkedBlockingQueue(int capacity) {
            super(capacity);
        }

        public LinkedBlockingQueue(Collection<? extends E> entries) {
            addAll(entries);
        }

        @Override
        public boolean offer(E entry) {
            return traffic.ready().noted(PUSH_BACK, entry, super.offer(entry));
        }

        @Override
        public E poll() {
            return traffic.ready().note(POP_FRONT, super.poll());
        }

        @Override
        public E peek() {
            return traffic.ready().note(PEEK_FRONT, super.peek());
        }

        @Override
        public void clear() {
            super.clear();
            traffic.cleared();
        }
    }
}
