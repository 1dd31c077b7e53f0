// The pieces of JSON that several commands print.
#pragma once

#include "document/shape.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon::cli {

/// An object whose keys stay in the order given. Absent members are left out.
[[nodiscard]] inline Value record(std::initializer_list<std::pair<std::string_view, Value>> members) {
    return make_object(members, Shape::components);
}

/// `file`, `line`, `entity` and `message`, with null for what is unknown; and `severity` unless it is info.
[[nodiscard]] inline Value to_value(const Diagnostic& diagnostic) {
    return record({
        {"severity",
         diagnostic.severity != Severity::info ? Value::string(to_string(diagnostic.severity)) : Value{}},
        {"file", diagnostic.file.empty() ? Value::null() : Value::string(display_path(diagnostic.file))},
        {"line", diagnostic.line > 0 ? Value::number(std::int64_t{diagnostic.line}) : Value::null()},
        {"entity", diagnostic.entity ? Value::string(to_string(*diagnostic.entity)) : Value::null()},
        {"message", Value::string(diagnostic.message)},
    });
}

/// An array of what `convert` makes of each item.
template <class Range, class Convert>
[[nodiscard]] Value array_of(const Range& items, Convert convert) {
    std::vector<Value> values;
    values.reserve(std::size(items));
    for (const auto& item : items) {
        values.push_back(convert(item));
    }
    return Value::array(values);
}

}  // namespace tenon::cli
