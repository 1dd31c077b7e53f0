// Spells the types of attributes and functions as lua-language-server types. It follows the conversions in
// values/.
#pragma once

#include <tenon/script_tooling.hpp>

#include <map>

namespace tenon::lua {

class ValueAnnotations {
public:
    /// `data_references` has the class of the references to each data type.
    explicit ValueAnnotations(std::vector<std::pair<AssetCategory, std::string>> data_references)
        : data_references_(std::move(data_references)) {}

    /// Returns a `---@field` line for each of them.
    [[nodiscard]] std::string fields(std::span<const FieldInfo> members);

    /// Returns a type such as `fun(self: Door, degrees: number): boolean`. `self` is empty for a function
    /// that is called with a dot.
    [[nodiscard]] std::string function_type(const FunctionInfo& function, std::string_view self);

    /// Returns the classes of all the structs that the results so far refer to.
    [[nodiscard]] const std::string& struct_classes() const { return struct_classes_; }

private:
    struct Spelling {
        std::string text;
        bool can_be_nil = false;

        [[nodiscard]] std::string whole() const { return can_be_nil ? text + '?' : text; }

        /// An empty element of a list or a map is false.
        [[nodiscard]] std::string as_element() const { return can_be_nil ? text + "|false" : text; }
    };

    Spelling spell(const ValueInfo& type);
    Spelling spell_container(const ValueInfo& type);
    std::string struct_class(const ValueInfo& type);
    std::string parameter(const FieldInfo& field, std::size_t number);

    std::vector<std::pair<AssetCategory, std::string>> data_references_;
    std::multimap<std::string, const ValueInfo*> structs_;  // By name, in the order of their first use.
    std::string struct_classes_;
};

/// Returns the type that has only those strings as its values, or `string` if there are none.
[[nodiscard]] std::string union_of_strings(std::span<const std::string> values);

}  // namespace tenon::lua
