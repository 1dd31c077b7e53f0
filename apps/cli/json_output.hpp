// Helpers for the JSON output that several commands share.
#pragma once

#include "document/shape.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon::cli {

/// Makes an object whose keys stay in the given order. Members with an absent value are left out.
[[nodiscard]] inline Value record(std::initializer_list<std::pair<std::string_view, Value>> members) {
    return make_object(members, Shape::components);
}

/// Makes an object with `file`, `line`, `entity` and `message`, where unknown values are null. It also has
/// `severity`, unless the severity is info.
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

/// Makes an array by calling `convert` on each item.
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
