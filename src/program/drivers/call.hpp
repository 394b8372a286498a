// Calls a solution that is a function. Its arguments come as compact JSON, one on each line.
#pragma once

#include <bits/stdc++.h>

using namespace std;

namespace bfscope {

inline void expect(bool is_there, const char* wanted) {
    if (is_there) return;
    fprintf(stderr, "An argument in the input does not fit its parameter, which needs %s.\n", wanted);
    exit(2);
}

inline bool skips(istream& json, char mark) { return json.peek() == mark && json.ignore(); }

template <class Number> void read_json(istream& json, Number& number) {
    json >> number;
    expect(json && json.peek() != '.', "a number of its type");
}

inline void read_json(istream& json, bool& truth) { expect(!!(json >> boolalpha >> truth), "true or false"); }

inline void read_json(istream& json, string& text) {
    expect(skips(json, '"'), "a string");
    for (char next; json.get(next) && next != '"'; text += next) {
        if (next != '\\') continue;
        json.get(next);
        const size_t short_form = string("bfnrt").find(next);
        if (short_form != string::npos) {
            next = "\b\f\n\r\t"[short_form];
        } else if (next == 'u') {
            // Only control characters come in this form.
            char digits[5] = {};
            json.read(digits, 4);
            next = static_cast<char>(strtol(digits, nullptr, 16));
        }
    }
}

inline void read_json(istream& json, char& letter) {
    string text;
    read_json(json, text);
    expect(text.size() == 1, "one character");
    letter = text[0];
}

template <class Item> void read_json(istream& json, vector<Item>& items) {
    expect(skips(json, '['), "an array");
    while (!skips(json, ']')) {
        Item item;
        read_json(json, item);
        items.push_back(item);
        skips(json, ',');
    }
}

template <class Number> void write_json(const Number& number) { cout << setprecision(15) << number; }

inline void write_json(bool truth) { cout << (truth ? "true" : "false"); }

inline void write_json(const string& text) {
    cout << '"';
    for (unsigned char next : text) {
        char escaped[7];
        snprintf(escaped, sizeof escaped, next < ' ' ? "\\u%04x" : strchr("\"\\", next) ? "\\%c" : "%c", next);
        cout << escaped;
    }
    cout << '"';
}

inline void write_json(char letter) { write_json(string(1, letter)); }

template <class Item> void write_json(const vector<Item>& items) {
    cout << '[';
    for (size_t index = 0; index < items.size(); ++index) {
        if (index > 0) cout << ',';
        write_json(static_cast<const Item&>(items[index]));
    }
    cout << ']';
}

// A function that returns nothing has changed its first argument.
template <class Function, class First, class... Rest>
void write_result(true_type, Function function, First& first, Rest&... rest) {
    function(first, rest...);
    write_json(first);
}

template <class Function, class... Arguments>
void write_result(false_type, Function function, Arguments&... arguments) {
    write_json(function(arguments...));
}

template <class Argument> Argument next_argument() {
    Argument argument;
    read_json(cin >> ws, argument);
    return argument;
}

// With no input, the program goes on to its own `main`.
template <class Result, class... Parameters, class Function, size_t... At>
bool call_each(Function function, index_sequence<At...>) {
    if (sizeof...(At) > 0 && cin.peek() == EOF) return false;
    do {
        tuple<decay_t<Parameters>...> arguments{next_argument<decay_t<Parameters>>()...};
        write_result(is_void<Result>(), function, get<At>(arguments)...);
        cout << endl;
    } while (sizeof...(At) > 0 && (cin >> ws).peek() != EOF);
    exit(0);
}

template <class Result, class... Parameters> bool call(Result (*function)(Parameters...)) {
    return call_each<Result, Parameters...>(function, index_sequence_for<Parameters...>());
}

template <class Result, class Class, class... Parameters> bool call(Result (Class::*method)(Parameters...)) {
    auto function = [method](auto&... arguments) { return (make_unique<Class>().get()->*method)(arguments...); };
    return call_each<Result, Parameters...>(function, index_sequence_for<Parameters...>());
}

template <class Result, class Class, class... Parameters> bool call(Result (Class::*method)(Parameters...) const) {
    auto function = [method](auto&... arguments) { return (make_unique<Class>().get()->*method)(arguments...); };
    return call_each<Result, Parameters...>(function, index_sequence_for<Parameters...>());
}

}  // namespace bfscope
