// The library's containers, noting what goes in and what comes out.
//
// The copy of the user's program names these in place of the library's. Each is defined only if
// the program uses it, since its header may declare a name that the program has taken.
#pragma once

#include <initializer_list>

#include "bfscope_values.hpp"

#ifdef BFSCOPE_QUEUE
#include <queue>
#endif
#ifdef BFSCOPE_STACK
#include <stack>
#endif
#ifdef BFSCOPE_DEQUE
#include <deque>
#endif

namespace bfscope {

enum Action : char {
    PushFront = 'a', PushBack, PushInside, PopFront, PopBack, PopInside, PeekFront, PeekBack, PeekInside,
    Clear = 'X',
};

enum class Kind { Queue, Deque, Stack, Heap };

inline const char* name_of(Kind kind) {
    static const char* const names[] = {"queue", "deque", "stack", "heap"};
    return names[static_cast<unsigned>(kind)];
}

// What the log knows of one container. It follows the entries through swaps and assignments.
template <Kind Declared> class Traffic {
    Place made;
    mutable unsigned number = 0;
    mutable std::size_t size = 0;
    // Whether the entries are left over from `q = next`, and so are on record as those of `q`.
    mutable bool is_left_over = false;

    void take_over(const Traffic& other) {
        made = other.made;
        number = other.number;
        size = other.size;
        is_left_over = false;
        other.number = other.size = 0;
        other.is_left_over = true;
    }

public:
    explicit Traffic(Place at) : made(at) {}
    Traffic() : made(Place::here()) {}
    Traffic(const Traffic& other) : made(other.made) {}
    Traffic(Traffic&& other) noexcept : made(other.made) { take_over(other); }
    Traffic& operator=(const Traffic& other) {
        if (this == &other) return *this;
        clear(Place::here());
        take_over(other);
        return *this;
    }

    template <class Entry> void note(Action action, const Entry& entry, Place place) const {
        if (number == 0) number = new_container(name_of(Declared), made);
        size += (action <= PushInside) - (action >= PopFront && action <= PopInside);
        if (!begin_note(action, number, place)) return;
        // Nothing can reorder a queue or a stack, so the end tells which entry is meant.
        const bool is_known = action > PushInside && (Declared == Kind::Queue || Declared == Kind::Stack);
        is_known ? put_bytes("?", 1) : Writer{action <= PushInside, nullptr}.put(entry);
        end_note();
    }

    void clear(Place place) const {
        if (size > 0) note(Clear, nullptr, place);
        size = 0;
    }

    // Notes the entries that came in some other way, as by a constructor or a copy.
    template <class Entries> void catch_up(const Entries& entries, Action push, Place place) const {
        is_left_over = false;
        if (size == entries.size()) return;
        clear(place);
        for (const auto& entry : entries) note(push, entry, place);
    }

    // Notes a pop or a peek at one end.
    template <class Entries> void take(const Entries& entries, Action action, Place place) const {
        if (entries.empty() || (is_left_over && action <= PopInside)) return;
        catch_up(entries, action == PopInside || action == PeekInside ? PushInside : PushBack, place);
        note(action, action == PopBack || action == PeekBack ? entries.back() : entries.front(), place);
    }
};

// One call of a flood fill. It pushes its arguments, and pops them when it returns.
class Call {
    unsigned number;
    Place place;

public:
    template <class... Arguments>
    Call(unsigned container, Place at, const Arguments&... arguments) : number(container), place(at) {
        if (!begin_note(PushBack, number, place)) return;
        if (sizeof...(arguments) > 1) put_count('(', sizeof...(arguments));
        (void)std::initializer_list<bool>{(Writer{true, nullptr}.put(arguments), true)...};
        end_note();
    }
    ~Call() {
        if (!begin_note(PopBack, number, place)) return;
        put_bytes("?", 1);
        end_note();
    }
};

#define BFSCOPE_CALLER Place at = Place::here()
// Before GCC 7, a constructor with one more default argument clashes with the inherited one.
#define BFSCOPE_HIDES_INHERITED (__cpp_inheriting_constructors >= 201511)

// A default argument cannot follow a parameter pack, so `emplace` is declared for each length.
#define BFSCOPE_EMPLACE(name, push)                                                                   \
    void name(BFSCOPE_CALLER) { push(Entry(), at); }                                                  \
    template <class A> void name(A&& a, BFSCOPE_CALLER) { push(made<Entry>(std::forward<A>(a)), at); } \
    template <class A, class B> void name(A&& a, B&& b, BFSCOPE_CALLER) {                             \
        push(Entry(std::forward<A>(a), std::forward<B>(b)), at);                                      \
    }                                                                                                 \
    template <class A, class B, class C> void name(A&& a, B&& b, C&& c, BFSCOPE_CALLER) {             \
        push(Entry(std::forward<A>(a), std::forward<B>(b), std::forward<C>(c)), at);                  \
    }                                                                                                 \
    template <class A, class B, class C, class D> void name(A a, B b, C c, D d, BFSCOPE_CALLER) {     \
        push(Entry(a, b, c, d), at);                                                                  \
    }                                                                                                 \
    template <class A, class B, class C, class D, class E>                                            \
    void name(A a, B b, C c, D d, E e, BFSCOPE_CALLER) {                                              \
        push(Entry(a, b, c, d, e), at);                                                               \
    }                                                                                                 \
    template <class A, class B, class C, class D, class E, class F, class... Rest>                    \
    void name(A a, B b, C c, D d, E e, F f, Rest... rest) {                                           \
        push(Entry(a, b, c, d, e, f, rest...), Place::here());                                        \
    }

template <class Entry, class From> Entry made(From&& from) { return static_cast<Entry>(std::forward<From>(from)); }

// An adaptor is recorded itself, so the container under it must not be.
template <class Container> struct Plain {
    using type = Container;
};

#ifdef BFSCOPE_DEQUE
template <class Entry, class Allocator = std::allocator<Entry>> class deque : public std::deque<Entry, Allocator> {
    using Base = std::deque<Entry, Allocator>;
    Traffic<Kind::Deque> traffic;

public:
    using Base::Base;
    // cppcheck-suppress noExplicitConstructor ; as in the library, braces make one
    deque(BFSCOPE_CALLER) : traffic(at) {}
#if BFSCOPE_HIDES_INHERITED
    // cppcheck-suppress noExplicitConstructor
    deque(std::initializer_list<Entry> entries, BFSCOPE_CALLER) : Base(entries), traffic(at) {
        traffic.catch_up(*this, PushBack, at);
    }
#endif

    void push_back(Entry entry, BFSCOPE_CALLER) { Base::push_back(pushed(PushBack, entry, at)); }
    void push_front(Entry entry, BFSCOPE_CALLER) { Base::push_front(pushed(PushFront, entry, at)); }
    BFSCOPE_EMPLACE(emplace_back, push_back)
    BFSCOPE_EMPLACE(emplace_front, push_front)
    void pop_front(BFSCOPE_CALLER) { taken(PopFront, at), Base::pop_front(); }
    void pop_back(BFSCOPE_CALLER) { taken(PopBack, at), Base::pop_back(); }
    Entry& front(BFSCOPE_CALLER) { return taken(PeekFront, at), Base::front(); }
    Entry& back(BFSCOPE_CALLER) { return taken(PeekBack, at), Base::back(); }
    const Entry& front(BFSCOPE_CALLER) const { return taken(PeekFront, at), Base::front(); }
    const Entry& back(BFSCOPE_CALLER) const { return taken(PeekBack, at), Base::back(); }
    void clear(BFSCOPE_CALLER) { traffic.clear(at), Base::clear(); }
    void swap(deque& other) { Base::swap(other), std::swap(traffic, other.traffic); }

private:
    Entry&& pushed(Action action, Entry& entry, Place at) {
        traffic.catch_up(*this, PushBack, at);
        traffic.note(action, entry, at);
        return std::move(entry);
    }
    void taken(Action action, Place at) const { traffic.take(static_cast<const Base&>(*this), action, at); }
};

template <class Entry, class Allocator> struct Plain<deque<Entry, Allocator>> {
    using type = std::deque<Entry, Allocator>;
};
#endif

// All that `queue`, `stack` and `priority_queue` have in common.
#define BFSCOPE_ADAPTOR(name, kind, Push, Pop)                                   \
    Traffic<kind> traffic;                                                       \
                                                                                 \
public:                                                                          \
    using Base::Base;                                                            \
    name(BFSCOPE_CALLER) : traffic(at) {}                                        \
    void push(Entry entry, BFSCOPE_CALLER) {                                     \
        traffic.catch_up(this->c, Push, at);                                     \
        traffic.note(Push, entry, at);                                           \
        Base::push(std::move(entry));                                            \
    }                                                                            \
    BFSCOPE_EMPLACE(emplace, push)                                               \
    void pop(BFSCOPE_CALLER) { traffic.take(this->c, Pop, at), Base::pop(); }    \
    void swap(name& other) { Base::swap(other), std::swap(traffic, other.traffic); }

#ifdef BFSCOPE_QUEUE
template <class Entry, class Container = std::deque<Entry>>
class queue : public std::queue<Entry, typename Plain<Container>::type> {
    using Base = std::queue<Entry, typename Plain<Container>::type>;
    // cppcheck-suppress noExplicitConstructor
    BFSCOPE_ADAPTOR(queue, Kind::Queue, PushBack, PopFront)
#if BFSCOPE_HIDES_INHERITED
    explicit queue(typename Base::container_type&& entries, BFSCOPE_CALLER) : Base(std::move(entries)), traffic(at) {
        traffic.catch_up(this->c, PushBack, at);
    }
#endif
    Entry& front(BFSCOPE_CALLER) { return traffic.take(this->c, PeekFront, at), Base::front(); }
    const Entry& front(BFSCOPE_CALLER) const { return traffic.take(this->c, PeekFront, at), Base::front(); }
};

template <class Declared, class Container = std::vector<Declared>,
          class Compare = std::less<typename Container::value_type>>
class priority_queue : public std::priority_queue<Declared, typename Plain<Container>::type, Compare> {
    using Base = std::priority_queue<Declared, typename Plain<Container>::type, Compare>;
    using Entry = typename Container::value_type;
    // cppcheck-suppress noExplicitConstructor
    BFSCOPE_ADAPTOR(priority_queue, Kind::Heap, PushInside, PopInside)
    const Entry& top(BFSCOPE_CALLER) const { return traffic.take(this->c, PeekInside, at), Base::top(); }
};
#endif

#ifdef BFSCOPE_STACK
template <class Entry, class Container = std::deque<Entry>>
class stack : public std::stack<Entry, typename Plain<Container>::type> {
    using Base = std::stack<Entry, typename Plain<Container>::type>;
    // cppcheck-suppress noExplicitConstructor
    BFSCOPE_ADAPTOR(stack, Kind::Stack, PushBack, PopBack)
    Entry& top(BFSCOPE_CALLER) { return traffic.take(this->c, PeekBack, at), Base::top(); }
    const Entry& top(BFSCOPE_CALLER) const { return traffic.take(this->c, PeekBack, at), Base::top(); }
};
#endif

}  // namespace bfscope
