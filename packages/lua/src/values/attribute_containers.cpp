#include "values/attribute_containers.hpp"

#include "values/attribute_values.hpp"
#include "values/call_lists.hpp"

#include <tenon/detail/value_access.hpp>

#include <algorithm>
#include <array>
#include <cstring>

namespace tenon::lua {
namespace {

/// The field that names a variant's alternative. Files use the same name.
constexpr const char* alternative_field = "$type";

constexpr std::int64_t flag_count = 64;

/// An empty element becomes false, since a table cannot hold nil.
void push_element(lua_State* lua, const ValueType& type, void* element) {
    push_value(lua, type, element);
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        push(lua, false);
    }
}

void push_list(lua_State* lua, const ValueType& type, void* list) {
    if (type.role == ValueType::Role::call_list) {
        push_call_list(lua, *static_cast<const CallList*>(list));
        return;
    }
    lua_newtable(lua);
    tenon::detail::visit_elements(type, list, [&](std::size_t index, void* element) {
        push_element(lua, type.element(), element);
        lua_rawseti(lua, -2, static_cast<lua_Integer>(index) + 1);
    });
}

/// Pushes the list at `index` and returns its length. Throws unless the length is `wanted`, or `wanted` is 0.
std::size_t push_list_of_length(lua_State* lua, int index, std::size_t wanted) {
    push_table(lua, index, "a list");
    const std::size_t length = lua_rawlen(lua, -1);
    if (wanted > 0 && length != wanted) {
        refuse("the list should have {} items, but has {}", wanted, length);
    }
    return length;
}

void read_item(lua_State* lua, std::size_t index, const ValueType& type, void* element) {
    lua_rawgeti(lua, -1, static_cast<lua_Integer>(index) + 1);
    read_value(lua, -1, type, element);
    lua_pop(lua, 1);
}

void read_list(lua_State* lua, int index, const ValueType& type, void* list) {
    if (type.role == ValueType::Role::call_list) {
        *static_cast<CallList*>(list) = read_call_list(lua, index);
        return;
    }
    const std::size_t length = push_list_of_length(lua, index, type.length);
    tenon::detail::rebuild_with(type, list, [&](void* fresh) {
        type.reset(fresh, length);
        tenon::detail::visit_elements(type, fresh, [&](std::size_t place, void* element) {
            read_item(lua, place, type.element(), element);
        });
    });
}

/// A Lua vector holds floats, so an integer vector that floats cannot represent exactly becomes a list.
void push_integer_vector(lua_State* lua, const ValueType& type, void* numbers) {
    constexpr std::int64_t largest_exact = 1 << 24;
    std::vector<std::int64_t> parts(type.length);
    Vector vector{.size = static_cast<int>(type.length)};
    for (std::size_t index = 0; index < type.length; ++index) {
        parts[index] =
            tenon::detail::integer_in(type.element(), tenon::detail::vector_part(type, numbers, index));
        vector.numbers[static_cast<int>(index)] = static_cast<float>(parts[index]);
    }
    const bool is_exact = std::ranges::all_of(
        parts, [](std::int64_t part) { return part >= -largest_exact && part <= largest_exact; });
    is_exact ? push(lua, vector) : push(lua, parts);
}

void read_integer_vector(lua_State* lua, int index, const ValueType& type, void* numbers) {
    if (const auto* vector = userdata_at<Vector>(lua, index);
        vector != nullptr && std::cmp_equal(vector->size, type.length)) {
        push(lua, std::vector<double>(&vector->numbers.x, &vector->numbers.x + vector->size));
    } else if (lua_istable(lua, index)) {
        push_list_of_length(lua, index, type.length);
    } else {
        throw Mismatch{lua, index, std::format("a vec{} of whole numbers", type.length)};
    }
    std::array<std::int64_t, 4> parts{};
    for (std::size_t place = 0; place < type.length; ++place) {
        read_item(lua, place, type.element(), tenon::detail::vector_part(type, parts.data(), place));
    }
    std::memcpy(numbers, parts.data(), type.length * type.element().bytes);
}

/// Calls `visit(int key, int value)` with the stack indices of each key and value, in a deterministic order.
template <class Visit>
void for_each_pair(lua_State* lua, int index, std::string_view wanted, Visit visit) {
    push_table(lua, index, wanted);
    const int table = lua_gettop(lua);
    push_sorted_keys(lua, table);
    for (lua_Integer place = 1; lua_rawgeti(lua, table + 1, place) != LUA_TNIL; ++place) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        visit(table + 2, table + 3);
        lua_settop(lua, table + 1);
    }
}

/// Reads an integer or enum key. An enum value without a name is a number, as push_value() pushes it.
std::int64_t read_number_key(lua_State* lua, int index, const ValueType& type) {
    ValueType as_integer = type;
    as_integer.kind = ValueKind::integer;
    std::int64_t number = 0;
    read_value(lua, index, lua_type(lua, index) == LUA_TNUMBER ? as_integer : type, &number);
    return tenon::detail::integer_in(type, &number);
}

void push_map(lua_State* lua, const ValueType& type, void* map) {
    lua_newtable(lua);
    tenon::detail::visit_entries(type, map, [&](const ValueType::Key& key, void* element) {
        std::int64_t number = key.number;
        type.key().kind == ValueKind::string ? push(lua, key.text) : push_value(lua, type.key(), &number);
        push_element(lua, type.element(), element);
        lua_rawset(lua, -3);
    });
}

ValueType::Key read_map_key(lua_State* lua, int index, const ValueType& type) {
    try {
        return type.kind == ValueKind::string ? ValueType::Key{.text = read_as<std::string_view>(lua, index)}
                                              : ValueType::Key{.number = read_number_key(lua, index, type)};
    } catch (const Mismatch& mismatch) {
        refuse("a key {}", mismatch.what());
    }
}

void read_map(lua_State* lua, int index, const ValueType& type, void* map) {
    tenon::detail::rebuild_with(type, map, [&](void* fresh) {
        for_each_pair(lua, index, "a table", [&](int key, int value) {
            read_value(lua, value, type.element(), type.insert(fresh, read_map_key(lua, key, type.key())));
        });
    });
}

void push_flags(lua_State* lua, const ValueType& type, std::uint64_t bits) {
    lua_newtable(lua);
    for (std::uint64_t index = 0; index < std::uint64_t{flag_count}; ++index) {
        if (((bits >> index) & 1U) != 0) {
            push_value(lua, type.element(), &index);
            push(lua, true);
            lua_rawset(lua, -3);
        }
    }
}

/// Accepts both { fire = true } and { "fire" }.
std::uint64_t read_flags(lua_State* lua, int index, const ValueType& type) {
    std::uint64_t bits = 0;
    for_each_pair(lua, index, "a table of flags", [&](int key, int value) {
        const bool is_listed = lua_type(lua, key) == LUA_TNUMBER && lua_type(lua, value) == LUA_TSTRING;
        const std::int64_t flag = read_number_key(lua, is_listed ? value : key, type.element());
        if (flag < 0 || flag >= flag_count) {
            throw Mismatch{lua, key, "the name of a flag"};
        }
        bits |= is_listed || read_as<bool>(lua, value) ? std::uint64_t{1} << static_cast<unsigned>(flag) : 0;
    });
    return bits;
}

void read_optional(lua_State* lua, int index, const ValueType& type, void* optional) {
    const bool false_is_a_value = type.element().kind == ValueKind::boolean;
    if (lua_isnoneornil(lua, index) || (lua_toboolean(lua, index) == 0 && !false_is_a_value)) {
        type.reset(optional, 0);
    } else if (void* const content = type.content(optional)) {
        read_value(lua, index, type.element(), content);
    } else {
        try {
            read_value(lua, index, type.element(), type.emplace(optional, 0));
        } catch (const std::runtime_error&) {
            type.reset(optional, 0);
            throw;
        }
    }
}

void push_variant(lua_State* lua, const ValueType& type, void* variant) {
    void* const content = type.content(variant);
    if (content == nullptr) {
        lua_pushnil(lua);
        return;
    }
    const ValueType& alternative = type.alternatives[type.index(variant)]();
    push_value(lua, alternative, content);
    set_field(lua, alternative_field, alternative.name);
}

/// Returns the alternative that the table on top of the stack names, or `present` if it names none.
std::size_t read_alternative(lua_State* lua, const ValueType& type, std::size_t present) {
    const StackScope scope{lua};
    if (push_field(lua, -1, alternative_field) == LUA_TNIL && present < type.alternatives.size()) {
        return present;
    }
    const std::string_view name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    if (const std::optional<std::size_t> index = tenon::detail::alternative_named(type, name)) {
        return *index;
    }
    std::string choice;
    for (const ValueType::Getter each : type.alternatives) {
        choice += std::format("{}'{}'", choice.empty() ? "one of " : ", ", each().name);
    }
    refuse("'{}' {}", alternative_field, Mismatch{lua, -1, choice}.what());
}

void read_variant(lua_State* lua, int index, const ValueType& type, void* variant) {
    push_table(lua, index);
    const std::size_t chosen = read_alternative(lua, type, type.index(variant));
    const auto load = [&, table = lua_gettop(lua)](void* content) {
        TableLoader members{lua, table};
        type.alternatives[chosen]().serialize(content, members);
        members.allow(alternative_field);
        members.check_values();
        members.check_names(type.alternatives[chosen]().name);
    };
    if (chosen == type.index(variant)) {
        load(type.content(variant));
    } else {
        tenon::detail::rebuild_with(type, variant, [&](void* fresh) { load(type.emplace(fresh, chosen)); });
    }
}

}  // namespace

void push_container(lua_State* lua, const ValueType& type, void* value) {
    switch (type.kind) {
    case ValueKind::integer_vector:
        push_integer_vector(lua, type, value);
        break;
    case ValueKind::flags:
        push_flags(lua, type, *static_cast<const std::uint64_t*>(value));
        break;
    case ValueKind::map:
        push_map(lua, type, value);
        break;
    case ValueKind::optional: {
        void* const content = type.content(value);
        content != nullptr ? push_value(lua, type.element(), content) : lua_pushnil(lua);
        break;
    }
    case ValueKind::variant:
        push_variant(lua, type, value);
        break;
    default:
        push_list(lua, type, value);
        break;
    }
}

void read_container(lua_State* lua, int index, const ValueType& type, void* value) {
    switch (type.kind) {
    case ValueKind::integer_vector:
        read_integer_vector(lua, index, type, value);
        break;
    case ValueKind::flags:
        *static_cast<std::uint64_t*>(value) = read_flags(lua, index, type);
        break;
    case ValueKind::map:
        read_map(lua, index, type, value);
        break;
    case ValueKind::optional:
        read_optional(lua, index, type, value);
        break;
    case ValueKind::variant:
        read_variant(lua, index, type, value);
        break;
    default:
        read_list(lua, index, type, value);
        break;
    }
}

}  // namespace tenon::lua
