// Puts a value of any type in the log. The first form that a type has, by rank, is the one used.
#pragma once

#include <type_traits>
#include <utility>

#include "bfscope_log.hpp"

namespace bfscope {

const std::size_t most_items = 4096;

template <unsigned Number> struct Rank : Rank<Number - 1> {};
template <> struct Rank<0> {};
template <bool Holds> using If = typename std::enable_if<Holds>::type;

// A pointer is followed only at a push, and not from inside an object: there it may be unset.
struct Writer {
    bool follows_pointers;
    // That of the object whose fields come next, if it was reached through a pointer.
    const void* address;

    template <class Value> void put(const Value& value) { put_as(value, Rank<9>()); }

    // A class calls this from the `bfscope_fields` that was added to it, with names and values.
    template <class... Fields> void put_object(const char* name, const Fields&... fields) {
        const unsigned long long identity = reinterpret_cast<std::size_t>(address);
        const unsigned count = sizeof...(fields);
        put_text('O', name, __builtin_strlen(name));
        put_bytes(&identity, sizeof identity);
        put_bytes(&count, sizeof count);
        Writer{false, nullptr}.put_fields(fields...);
    }

private:
    void put_fields() {}
    template <class Value, class... Rest> void put_fields(const char* name, const Value& value, const Rest&... rest) {
        put_text('u', name, __builtin_strlen(name));
        put(value);
        put_fields(rest...);
    }

    template <class Value> If<std::is_same<Value, bool>::value> put_as(const Value& truth, Rank<9>) {
        put_bytes(truth ? "T" : "F", 1);
    }

    template <class Value> If<std::is_same<Value, char>::value> put_as(const Value& letter, Rank<9>) {
        if (letter >= ' ' && letter <= '~') return put_text('u', &letter, 1);
        put(+letter);
    }

    template <class Value> If<std::is_floating_point<Value>::value> put_as(const Value& number, Rank<9>) {
        const double wide = static_cast<double>(number);
        put_bytes("g", 1);
        put_bytes(&wide, sizeof wide);
    }

    template <class Value> If<std::is_enum<Value>::value> put_as(const Value& choice, Rank<9>) {
        put(static_cast<long long>(choice));
    }

    template <class Value> If<std::is_integral<Value>::value> put_as(const Value& number, Rank<8>) {
        using Size = typename std::make_unsigned<decltype(number + 0LL)>::type;
        const Size size = number < 0 ? -static_cast<Size>(number) : static_cast<Size>(number);
        put_integer(number < 0, size >> 32 >> 32, size);
    }

    template <class Value>
    auto put_as(const Value& object, Rank<8>) -> decltype(object.bfscope_fields(std::declval<Writer>())) {
        object.bfscope_fields(*this);
    }

    template <class Value> auto put_as(const Value& text, Rank<7>) -> If<sizeof *text.c_str() == 1> {
        put_text('u', text.c_str(), text.size());
    }

    template <class Value> auto put_as(const Value& bits, Rank<7>) -> decltype(void(bits.test(0))) {
        put(bits.to_string());
    }

    template <class Value> auto put_as(const Value& items, Rank<6>) -> decltype(items.begin(), items.size(), void()) {
        put_items(items, items.size());
    }

    template <class Item, std::size_t Count> void put_as(const Item (&items)[Count], Rank<6>) {
        put_items(items, Count);
    }

    template <class Value> auto put_as(const Value& parts, Rank<5>) -> decltype(void(std::tuple_size<Value>::value)) {
        put_count('(', std::tuple_size<Value>::value);
        put_parts<0>(parts, Rank<1>());
    }

    template <class Value> auto put_as(const Value& number, Rank<4>) -> decltype(void(number.imag())) {
        put(std::make_pair(number.real(), number.imag()));
    }

    template <class Value> auto put_as(const Value& pointer, Rank<3>) -> decltype(void(&*pointer.get())) {
        put(pointer.get());
    }

    template <class Value> If<std::is_class<Value>::value> put_as(Value* const& pointer, Rank<2>) {
        if (!pointer) return put_bytes("N", 1);
        Writer{false, pointer}.put_target(pointer, follows_pointers, Rank<1>());
    }

    template <class Value> void put_as(const Value&, Rank<0>) { put_bytes("?", 1); }

    template <class Value>
    auto put_target(const Value* object, bool follows, Rank<1>) -> decltype(object->bfscope_fields(std::declval<Writer>())) {
        return follows ? object->bfscope_fields(*this) : put_object("");
    }
    void put_target(const void*, bool, Rank<0>) { put_object(""); }

    template <class Items> void put_items(const Items& items, std::size_t count) {
        if (count > most_items) return put_bytes("?", 1);
        put_count('[', count);
        for (const auto& item : items) put(item);
    }

    template <std::size_t At, class Parts> If<(At < std::tuple_size<Parts>::value)> put_parts(const Parts& parts, Rank<1>) {
        using std::get;
        put(get<At>(parts));
        put_parts<At + 1>(parts, Rank<1>());
    }
    template <std::size_t At, class Parts> void put_parts(const Parts&, Rank<0>) {}
};

}  // namespace bfscope
