// Notes what a statement prints: `cout << x` becomes `Tee<>(cout).stream << x`.
#pragma once

#include <iosfwd>
#include <utility>

#include "bfscope_log.hpp"

namespace bfscope {

// Stands between the stream and its buffer until the statement ends. As a template, it needs no
// more than <iosfwd> until it is used.
template <class Char = char> class Tee : public std::basic_streambuf<Char> {
    using Buffer = std::basic_streambuf<Char>;
    using Traits = typename Buffer::traits_type;
    using Size = decltype(std::declval<Buffer&>().in_avail());

public:
    std::basic_ostream<Char>& stream;

    explicit Tee(std::basic_ostream<Char>& out, Place at = Place::here())
        : stream(out), before(out.rdbuf()), outer(dynamic_cast<Tee*>(before)), place(at) {
        if (before) set_buffer(this);
    }
    ~Tee() {
        if (stream.rdbuf() == this) set_buffer(before);
    }

private:
    Buffer* before;
    // That of a statement which has called the function that prints now.
    Tee* outer;
    Place place;

    void set_buffer(Buffer* buffer) {
        const auto state = stream.rdstate();
        stream.rdbuf(buffer);
        stream.clear(state);
    }
    Buffer* target() const { return outer ? outer->target() : before; }

    Size xsputn(const Char* text, Size length) override {
        note_print(text, length, place);
        return target()->sputn(text, length);
    }
    typename Traits::int_type overflow(typename Traits::int_type letter) override {
        const Char text = Traits::to_char_type(letter);
        return letter == Traits::eof() || xsputn(&text, 1) == 1 ? Traits::not_eof(letter) : Traits::eof();
    }
    int sync() override { return target()->pubsync(); }
};

}  // namespace bfscope
