// The Inspector's commands for maps, optionals, variants and flag sets. As in BulkEdit, each command changes
// all selected entities in one undo step, and logs any error.
#pragma once

#include "authoring/inspector/bulk_edit.hpp"

namespace tenon {

/// Returns a map's saved keys in display order: numbers and enumerators by value, and strings by their bytes.
/// Skips keys that do not fit the key type.
[[nodiscard]] std::vector<std::string> shown_keys(const Value& map, const ValueSchema& type);

/// Adds an entry under a key that none of the selected entities uses yet.
void add_entry(BulkEdit edit, const FieldPath& map);

/// `key` is in its saved form.
void remove_entry(BulkEdit edit, const FieldPath& map, const std::string& key);

/// `typed` is the new key as the user typed it, without escaping. Fails if the key is already in use.
void rename_entry(BulkEdit edit, const FieldPath& map, const std::string& key, std::string_view typed);

/// If `has_value` is true, an optional that already has a value keeps it.
void set_has_value(BulkEdit edit, const FieldPath& optional, bool has_value);

/// A variant that already holds the alternative keeps its values.
void choose_alternative(BulkEdit edit, const FieldPath& variant, std::string_view name);

/// Returns true if the saved form of a flag set contains the flag, by name or by number.
[[nodiscard]] bool has_flag(const Value& flags, const Enumerator& flag);

/// Sets or clears the given flags, and leaves each entity's other flags unchanged.
void set_flags(BulkEdit edit, const FieldPath& flags, std::span<const Enumerator> changed, bool on);

}  // namespace tenon
