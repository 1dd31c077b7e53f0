#include "authoring/inspector/container_edits.hpp"

#include "document/codec.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/value_fit.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <set>

namespace tenon {
namespace {

/// Returns null unless the value at `path` is of the given kind.
const ValueSchema* container_type(const BulkEdit& edit, const FieldPath& path, ValueKind kind) {
    const ValueSchema* type = edit.type_of(path).value;
    return type != nullptr && type->kind == kind ? type : nullptr;
}

/// Returns the value of an integer, or of an enumerator given by name or number. Exact for all 64-bit
/// integers.
long double numeric_value(const Value& value, const ValueSchema& type) {
    const auto named = std::ranges::find(type.enumerators, value.text(), &Enumerator::name);
    if (named != type.enumerators.end()) {
        return static_cast<long double>(named->value);
    }
    const std::optional<std::uint64_t> positive = value.as_uint64();
    return positive ? static_cast<long double>(*positive)
                    : static_cast<long double>(value.as_int64().value_or(0));
}

Result<std::string> unused_key(const ValueSchema& map, const std::set<std::string>& used) {
    if (map.key->kind == ValueKind::enumeration) {
        for (const Enumerator& enumerator : map.key->enumerators) {
            if (!used.contains(enumerator.name)) {
                return enumerator.name;
            }
        }
        return fail(concat("the map has an entry for every value of ", map.key->name, " already"));
    }
    for (std::size_t number = 0;; ++number) {
        std::string key = map.key->kind == ValueKind::integer ? concat(number)
                          : number == 0                       ? "key"
                                                              : concat("key ", number + 1);
        if (!fits_key(key, map)) {
            return fail("the map has no unused key left");
        }
        if (!used.contains(key)) {
            return key;
        }
    }
}

bool is_flag(const Value& item, const Enumerator& flag) {
    return item.text() == flag.name || item.as_int64() == flag.value;
}

}  // namespace

std::vector<std::string> shown_keys(const Value& map, const ValueSchema& type) {
    std::vector<std::string> keys;
    for (const Member& entry : is_struct(map) ? map.members() : std::span<const Member>{}) {
        if (fits_key(entry.name(), type)) {
            keys.emplace_back(entry.name());
        }
    }
    if (type.key->kind != ValueKind::string) {
        std::ranges::stable_sort(keys, {}, [&](const std::string& key) {
            return numeric_value(map_key_value(key, type.key->kind), *type.key);
        });
    }
    return keys;
}

void add_entry(BulkEdit edit, const FieldPath& map) {
    const ValueSchema* type = container_type(edit, map, ValueKind::map);
    if (type == nullptr) {
        return;
    }
    std::set<std::string> used;
    for (const Value& present : edit.values_at(map)) {
        used.insert_range(shown_keys(present, *type));
    }
    const Result<std::string> key = unused_key(*type, used);
    edit.rewrite("Add to", map, [&](const Value& present) {
        return key.transform([&](const std::string& name) {
            return with_member(present, name, minimal_value(*type->element));
        });
    });
}

void remove_entry(BulkEdit edit, const FieldPath& map, const std::string& key) {
    edit.rewrite("Remove from", map, [&](const Value& present) {
        return present[key] ? with_member(present, key, {}) : present;
    });
}

void rename_entry(BulkEdit edit, const FieldPath& map, const std::string& key, std::string_view typed) {
    const ValueSchema* type = container_type(edit, map, ValueKind::map);
    const std::string wanted = encode_map_key(typed);
    if (type == nullptr || wanted == key) {
        return;
    }
    edit.rewrite("Rename Key of", map, [&](const Value& present) -> Result<Value> {
        if (!fits_key(wanted, *type)) {
            return fail(concat("the key ", quote(typed), " should be ", key_expectation(*type)));
        }
        if (present[wanted] && !is_removal_mark(present[wanted])) {
            return fail(concat("the map has the key ", quote(typed), " already; choose another"));
        }
        return present[key] ? with_member(with_member(present, key, {}), wanted, present[key]) : present;
    });
}

void set_has_value(BulkEdit edit, const FieldPath& optional, bool has_value) {
    const FieldType field = edit.type_of(optional);
    if (field.optional == nullptr) {
        return;
    }
    const Value first =
        field.initial && !field.initial.is_null() ? field.initial : minimal_value(*field.value);
    edit.rewrite(has_value ? "Set" : "Clear", optional, [&](const Value& present) {
        return !has_value ? Value::null() : present.is_null() ? first : present;
    });
}

void choose_alternative(BulkEdit edit, const FieldPath& variant, std::string_view name) {
    edit.rewrite("Set", variant, [&](const Value& present) {
        return present[alternative_key].text() == name
                   ? present
                   : make_object({{alternative_key, Value::string(name)}});
    });
}

bool has_flag(const Value& flags, const Enumerator& flag) {
    return std::ranges::any_of(flags.items(), [&](const Value& item) { return is_flag(item, flag); });
}

void set_flags(BulkEdit edit, const FieldPath& flags, std::span<const Enumerator> changed, bool on) {
    const ValueSchema* type = container_type(edit, flags, ValueKind::flags);
    if (type == nullptr) {
        return;
    }
    edit.rewrite("Set", flags, [&](const Value& present) {
        std::vector<Value> items{std::from_range, present.items()};
        for (const Enumerator& flag : changed) {
            std::erase_if(items, [&](const Value& item) { return is_flag(item, flag); });
            if (on) {
                items.push_back(Value::string(flag.name));
            }
        }
        std::ranges::stable_sort(items, {},
                                 [&](const Value& item) { return numeric_value(item, *type->element); });
        return Value::array(items);
    });
}

}  // namespace tenon
